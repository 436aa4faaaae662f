window.__ModuleLoader__.load({id:"dsh-goalkeeper",factory(require){var module={exports:{}};
"use strict";var Rn=Object.create;var Me=Object.defineProperty;var Bn=Object.getOwnPropertyDescriptor;var Kn=Object.getOwnPropertyNames;var Wn=Object.getPrototypeOf,Fn=Object.prototype.hasOwnProperty;var zn=(e,t)=>{for(var n in t)Me(e,n,{get:t[n],enumerable:!0})},ut=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of Kn(t))!Fn.call(e,r)&&r!==n&&Me(e,r,{get:()=>t[r],enumerable:!(o=Bn(t,r))||o.enumerable});return e};var S=(e,t,n)=>(n=e!=null?Rn(Wn(e)):{},ut(t||!e||!e.__esModule?Me(n,"default",{value:e,enumerable:!0}):n,e)),qn=e=>ut(Me({},"__esModule",{value:!0}),e);var Wo={};zn(Wo,{apply:()=>Ko,inject:()=>Vo,name:()=>Go});module.exports=qn(Wo);var He="dsh-goalkeeper",k="goalkeeper",oe="goalkeeper-report",mt="goal";var _e=["goal","pause","resume","cancel"];var f=S(require("react"),1);var re=S(require("react"),1);var Ie=S(require("@deepseek-ai/dsh-client-ui-primitives"),1),{Button:gt,DisclosureRow:ft,MarkdownText:ht,Menu:kt,StateDot:yt,Switch:Ze,Tooltip:xt}=Ie,je=Ie.extractMarkdownPlainText;function ye(e){let t=Ie;return["Regular","16","14","20"].map(o=>t[`Icon${e}Outline${o}`]).find(Boolean)??(e==="Goal"?()=>null:ye("Goal"))}var Ge=S(require("react"),1);function C({name:e,tone:t}){let n=e==="Busy"?null:ye(e);return Ge.default.createElement("span",{className:"gk-icon","data-icon":e,"data-tone":t,"aria-hidden":!0},n?Ge.default.createElement(n,{size:14}):Ge.default.createElement(yt,{state:"ongoing"}))}function y({label:e,icon:t,primary:n,disabled:o,expanded:r,opensDialog:s,onClick:i}){let a={"aria-disabled":o,"aria-expanded":r,"aria-haspopup":s?"dialog":void 0,onClick:({detail:l,currentTarget:p})=>{let d=l>1&&r===void 0;!o&&!d&&i(p)}};return t?re.default.createElement(xt,{label:e,side:"top",delayMs:500,portal:!0},re.default.createElement("button",{...a,type:"button",className:"gk-round","aria-label":e},re.default.createElement(C,{name:t}))):re.default.createElement(gt,{...a,variant:n?"primary":"outline",size:"sm"},e)}function Ve({label:e,open:t,onChange:n}){return re.default.createElement("button",{type:"button",className:"gk-link","aria-expanded":t,onClick:()=>n(!t)},e)}var $e=S(require("react"),1);var z=require("react"),et=(0,z.createContext)(null);function B(){let e=(0,z.useContext)(et);if(!e)throw new Error("a part was rendered without the channel");return e}function H(e){let t=B();return(0,z.useSyncExternalStore)(t.subscribe,()=>e(t))}var c=()=>H(e=>e.texts),x=()=>H(e=>e.status==="open");function bt(e){let t=B();(0,z.useEffect)(()=>t.watch(e),[t,e])}function se(e){return bt(e),H(({sessions:t})=>t.get(e)?.view)}var Un={entries:[],calls:[]};function K(e){return bt(e),H(({sessions:t})=>t.get(e)?.story??Un)}function ie(e){let t=B(),[n,o]=(0,z.useState)("");return[n,async(s,i)=>{let{ok:a,text:l}=await t.ask({type:"act",sessionId:e,goalId:s,action:i});return o(a?"":l),a}]}function ae({check:{command:e,last:t}}){let n=c();return $e.default.createElement("p",{className:"gk-check gk-text"},n.check," ",$e.default.createElement("code",null,e)," ",$e.default.createElement("span",{"data-tone":t&&!t.passed?"bad":void 0},t?.outcome??n.notRun))}var O=S(require("react"),1);function Y({id:e,children:t}){return t?O.default.createElement("p",{id:e,className:"gk-problem",role:"alert"},t):null}function le({children:e}){return O.default.createElement("p",{className:"gk-warning gk-text",role:"status"},e)}function P({lines:e,className:t,children:n}){let o=c(),r=(0,O.useRef)(null),[s,i]=(0,O.useState)(!1),[a,l]=(0,O.useState)(!1),p=e+1;return(0,O.useLayoutEffect)(()=>{let d=r.current;if(!d)return;let m=new ResizeObserver(()=>l(d.offsetHeight>p*parseFloat(getComputedStyle(d).lineHeight)+1));return m.observe(d),()=>m.disconnect()},[p]),O.default.createElement("div",{className:t},O.default.createElement("div",{className:"gk-clamp",style:s?void 0:{maxHeight:`${a?e:p}lh`}},O.default.createElement("div",{ref:r},n)),(a||s)&&O.default.createElement(Ve,{label:s?o.showLess:o.showAll,open:s,onChange:i}))}function xe({line:e,children:t}){let n=[...e.split(" · "),...t?[t]:[]];return O.default.createElement("p",{className:"gk-facts"},n.map((o,r)=>O.default.createElement(O.Fragment,{key:r},O.default.createElement("span",null,o,r<n.length-1&&" ·")," ")))}function X({at:e,seconds:t}){let n=new Date(e),o=n.toDateString()===new Date().toDateString();return O.default.createElement("time",{dateTime:n.toISOString()},!o&&`${n.getMonth()+1}-${n.getDate()} `,n.toTimeString().slice(0,t?8:5))}var wt=require("react");var de=class{#e=new Set;subscribe=t=>(this.#e.add(t),()=>this.#e.delete(t));notify(){for(let t of[...this.#e])t()}};var $=class extends de{#e;#t;#n=new Map;constructor(t,n){super(),this.#e=`${k}.${t}.`,this.#t=n}get(t){return this.#n.has(t)||this.#n.set(t,this.#o(t)),this.#n.get(t)}set(t,n){this.#n.set(t,n),this.#r(o=>n===void 0?o.removeItem(this.#e+t):o.setItem(this.#e+t,JSON.stringify(n))),this.notify()}#o(t){return this.#r(n=>JSON.parse(n.getItem(this.#e+t)??"null")??void 0)}#r(t){try{return this.#t&&t(window[this.#t])}catch{return}}},pe=e=>new $(`draft.${e}`,"sessionStorage");function L(e,t){return[(0,wt.useSyncExternalStore)(e.subscribe,()=>e.get(t)),n=>e.set(t,n)]}var St=S(require("react"),1);var _=S(require("react"),1);var Z=S(require("react"),1);var Yn={held:["Pause"],interrupted:["Warning","warn"],awaiting:["Clock"],running:["Busy"],ran:["Check","good"],failed:["Warning","bad"],rejected:["Close"],skipped:["Close"],dropped:["Close"]};function ce({call:e}){let t=c(),n=!x()&&e.state==="running",[o,r]=n?["Warning"]:Yn[e.state],s=n?t.offlineState:t.callStates[e.state];return Z.default.createElement("div",{className:"gk-entry",role:"group","aria-label":`${t.heldCall}: ${e.name}`},Z.default.createElement(C,{name:o,tone:r}),Z.default.createElement("p",{className:"gk-text"},[s,e.name,e.purpose].filter(Boolean).join(" · ")),Z.default.createElement("div",{className:"gk-code"},Z.default.createElement(P,{lines:8,className:"gk-text"},e.text),e.output&&Z.default.createElement(P,{lines:6,className:"gk-text gk-output"},e.output)))}function q(e){return t=>{if(t.nativeEvent.isComposing||t.keyCode===229||t.shiftKey)return;let n=t.key==="Enter"||t.key==="Escape"?e[t.key]:void 0;n&&(t.preventDefault(),t.stopPropagation(),n())}}var Q=new $("panel");function ve(e){let t=B();return(n,{opener:o,goalId:r})=>{Q.set(e,void 0),t.ask({type:"act",sessionId:e,goalId:r,action:n}).then(({text:s})=>{s&&Q.set(e,{kind:"notice",text:s,after:n.verb,opener:o,goalId:r})})}}var tt=e=>L(Q,e)[0]!==void 0;function Re({sessionId:e,view:t}){let n=c(),o=x(),r=ve(e),[s,i]=L(Q,e),a=(0,_.useRef)(null),l=s?.kind==="choose"?t.actions[s.verb]:void 0,p=typeof l=="boolean";(0,_.useEffect)(()=>{p?Q.set(e,void 0):a.current?.focus()},[e,s,p]);let d=t.goal?.state==="paused",m=(0,_.useRef)(d);if((0,_.useEffect)(()=>{m.current&&!d&&s?.kind==="notice"&&s.after!=="clear"&&Q.set(e,void 0),m.current=d},[e,s,d]),!s||p)return null;let h=()=>{i(void 0),s.opener.focus()},T=(I,W,ke)=>_.default.createElement(y,{label:I,primary:ke,disabled:!o,onClick:()=>{r(W,s),s.opener.focus()}}),V=s.kind==="choose"&&s.verb==="resumeGoal";return _.default.createElement("div",{ref:a,className:"gk-card gk-panel",role:"dialog","aria-label":n.panels[s.kind],tabIndex:-1,onKeyDown:q({Escape:h})},_.default.createElement("div",{className:"gk-scroll"},s.kind==="notice"&&_.default.createElement("p",{className:"gk-text",role:"alert"},s.text),s.kind==="clear"&&_.default.createElement("p",null,n.clearQuestion),l&&_.default.createElement("p",null,n.chooseQuestion(l.choose.length)),l?.choose.map(I=>_.default.createElement(ce,{key:I.id,call:I}))),_.default.createElement("div",{className:"gk-buttons"},_.default.createElement(y,{label:n.leave[s.kind],onClick:h}),s.kind==="clear"&&T(n.clear,{verb:"clear"},!0),l&&T(n.skip,{verb:"resume",choice:"skip",goal:V}),l&&T(n.rerun,{verb:"resume",choice:"rerun",goal:V},!0)))}var Xn={pause:["Pause",{verb:"pause"}],resume:["Play",{verb:"resume"}],cancel:["Close",{verb:"cancel"}],pauseGoal:["Pause",{verb:"pause"}],resumeGoal:["Play",{verb:"resume",goal:!0}],clear:["Trash",{verb:"clear"}]};function be({sessionId:e,view:t,verb:n}){let o=c(),r=x(),s=ve(e),[i,a]=Xn[n],l=t?.actions[n],p=n==="clear"?n:typeof l=="object"?"choose":null,d=m=>{let h={opener:m,goalId:t?.goal?.id??null};p?Q.set(e,{kind:p,verb:n,...h}):s(a,h)};return St.default.createElement(y,{icon:i,label:o.verbs[n],disabled:!r||!l,opensDialog:p!==null,onClick:d})}var j=S(require("react"),1);var Be=S(require("react"),1);var we={running:["Busy"],waiting:["Clock"],paused:["Pause"],blocked:["Warning","bad"],abandoned:["Archive"],complete:["Check","good"]},Ke=({state:e})=>e==="complete"||e==="abandoned";function Se({goal:e,pausing:t,live:n}){let o=c(),r=x(),[s,i]=r?we[e?.state??"paused"]:["Warning","warn"],a=t?o.pausing:e?.stateLabel??o.paused;return Be.default.createElement("span",{className:"gk-standing",role:n?"status":void 0},Be.default.createElement(C,{name:s,tone:i}),r?a:o.offlineState,r&&e?.needsPerson&&Be.default.createElement("span",{className:"gk-badge"},o.needsYou))}var nt=new $("covered"),ot=e=>L(nt,e)[0]===!0;function Et({sessionId:e}){let t=se(e);return j.default.createElement(j.default.Fragment,null,["pause","resume","cancel"].map(n=>j.default.createElement(be,{key:n,sessionId:e,view:t,verb:n})))}function Qn({sessionId:e}){let t=c(),n=(0,j.useRef)(null);return(0,j.useLayoutEffect)(()=>{let o=n.current;if(!o)return;let r=()=>nt.set(e,o.offsetWidth===0),s=new ResizeObserver(r);return s.observe(o),r(),()=>{s.disconnect(),nt.set(e,void 0)}},[e]),j.default.createElement("div",{ref:n,className:"gk gk-toolbar",role:"group","aria-label":t.toolbar},j.default.createElement(Et,{sessionId:e}))}function Ct({sessionId:e,useSession:t}){let n=se(e),o=t(i=>i.blank),r=t(i=>!!i.subagent);return(!o||n!==void 0&&n.task!=="idle")&&!r?j.default.createElement(Qn,{sessionId:e}):null}function Pt({sessionId:e}){let t=c(),n=se(e),o=ot(e);if(!n)return null;let r=n.goal&&!Ke(n.goal)?n.goal:null,s=r!==null||n.pausedChat!==null;return!s&&!o?null:j.default.createElement("div",{className:"gk gk-header",role:"group","aria-label":t.header,title:r?.why??void 0},s&&j.default.createElement(Se,{goal:n.pausedChat?null:r,pausing:n.task==="pausing",live:!0}),o&&j.default.createElement(Et,{sessionId:e}),o&&j.default.createElement(Re,{sessionId:e,view:n}))}var g=S(require("react"),1);function ee({title:e,children:t}){return g.default.createElement("div",{role:"group","aria-label":e},g.default.createElement("h4",null,e),t)}function Jn({sessionId:e,goalId:t,goal:n}){let o=B(),r=c(),s=x(),[i,a]=(0,g.useState)(),l=n?.objectiveCut===!1;return(0,g.useEffect)(()=>{a(void 0),l||o.ask({type:"objective",sessionId:e,goalId:t}).then(({ok:p,text:d})=>p&&a(d))},[o,e,t,l,n?.revision,s]),g.default.createElement(ee,{title:r.objective},g.default.createElement(P,{lines:6,className:"gk-text"},i??n?.objective))}function Zn({goal:{runs:e,moreRuns:t,jobs:n,check:o,facts:r,meters:s}}){let i=c(),a=x()?"Busy":"Warning";return g.default.createElement(g.default.Fragment,null,s.tokens?.note&&g.default.createElement(ee,{title:i.meters.tokens},g.default.createElement("p",null,s.tokens.used," ",g.default.createElement("small",null,s.tokens.note))),e.length>0&&g.default.createElement(ee,{title:i.subagents},g.default.createElement("ul",null,e.map(l=>g.default.createElement("li",{key:l.id,className:"gk-item"},g.default.createElement(C,{name:l.running?a:"Check"}),g.default.createElement("span",{className:"gk-line"},l.label),g.default.createElement("small",null,l.state))),t>0&&g.default.createElement("li",null,g.default.createElement("small",null,i.more(t))))),n.length>0&&g.default.createElement(ee,{title:i.jobs},g.default.createElement("ul",null,n.map(l=>g.default.createElement("li",{key:l.id,className:"gk-item"},g.default.createElement(C,{name:a}),g.default.createElement("span",{className:"gk-line"},l.label))))),r.map(l=>g.default.createElement(P,{key:l,lines:4,className:"gk-text"},l)),o&&g.default.createElement("div",null,g.default.createElement(ae,{check:o}),o.last?.output&&g.default.createElement(P,{lines:8,className:"gk-code gk-text"},o.last.output)))}function We({children:e,...t}){let n=c(),o=K(t.sessionId).entries.filter(({goalId:r})=>r===t.goalId);return g.default.createElement("div",{className:"gk-details",role:"group","aria-label":n.details},g.default.createElement(Jn,{...t}),e,t.goal&&g.default.createElement(Zn,{goal:t.goal}),g.default.createElement(ee,{title:n.timeline},g.default.createElement("ol",{className:"gk-timeline",reversed:!0},o.map(({at:r,text:s,detail:i},a)=>g.default.createElement("li",{key:a},g.default.createElement(X,{at:r,seconds:!0}),g.default.createElement(P,{lines:3,className:"gk-text"},s," ",i&&g.default.createElement("small",null,i)))).reverse())))}var w=S(require("react"),1);var ue=pe("objective"),Nt=e=>L(ue,e)[0]!==void 0,Tt=e=>e.changed?{...e,open:!1}:void 0;function Ot({sessionId:e,goal:t}){let n=B(),o=c(),r=x(),[s,i]=L(ue,e),a=async()=>{if(s)return i(s.open?Tt(s):{...s,open:!0});let{ok:l,text:p}=t.objectiveCut?await n.ask({type:"objective",sessionId:e,goalId:t.id}):{ok:!0,text:t.objective};l&&i({goalId:t.id,revision:t.revision,text:p,changed:!1,open:!0})};return w.default.createElement(y,{icon:"Edit",label:o.editGoal,disabled:!r&&!s,expanded:s?.open??!1,onClick:()=>{a()}})}function eo({sessionId:e,view:t,draft:n}){let o=c(),r=x(),s=(0,w.useId)(),i=(0,w.useRef)(null),[a,l]=ie(e);(0,w.useEffect)(()=>{let E=i.current;E?.focus(),E?.setSelectionRange(E.value.length,E.value.length),E?.scrollTo(0,E.scrollHeight)},[]);let p=E=>{i.current?.closest(".gk-dock")?.querySelector("button:has([data-icon=Edit])")?.focus(),ue.set(e,E)},d=n.text.trim()==="",m=(E,F)=>{d||l(E,F).then(M=>{M&&ue.get(e)?.text===n.text&&p(void 0)})},h=(E,F)=>m(E,{verb:"edit",objective:n.text,revision:F}),T=()=>h(n.goalId,n.revision),V=t?.actions.edit?t.goal:null,I=t!==void 0&&!V,W=V&&(V.id!==n.goalId||V.revision!==n.revision)?V:null,[ke,u]=I?[o.startAsNew,()=>m(t.goal?.id??null,{verb:"start",objective:n.text})]:W?[o.overwrite,()=>h(W.id,W.revision)]:[o.save,T];return w.default.createElement("div",{className:"gk-card gk-panel",onKeyDown:q({Escape:()=>p(Tt(n))})},w.default.createElement("div",{className:"gk-scroll"},I&&w.default.createElement("p",{role:"status"},o.draftOrphaned),W&&w.default.createElement(P,{lines:2,className:"gk-text"},w.default.createElement("span",{role:"status"},o.draftOvertaken)," ",w.default.createElement("q",null,W.objective)),w.default.createElement("textarea",{ref:i,className:"gk-field",rows:3,"aria-label":o.objective,"aria-describedby":s,value:n.text,onChange:({target:E})=>ue.set(e,{...n,text:E.value,changed:!0}),onKeyDown:q({Enter:T})})),w.default.createElement(Y,null,a),w.default.createElement("div",{className:"gk-buttons"},w.default.createElement("span",{id:s,className:"gk-hint"},!I&&!W&&o.editHint),w.default.createElement(y,{label:o.discard,onClick:()=>p(void 0)}),w.default.createElement(y,{label:ke,primary:!0,disabled:d||!r,onClick:u})))}function Dt({sessionId:e,view:t}){let n=c(),[o,r]=L(ue,e);return o?o.open?w.default.createElement(eo,{sessionId:e,view:t,draft:o}):w.default.createElement("div",{className:"gk-card gk-panel"},w.default.createElement("div",{className:"gk-buttons"},w.default.createElement("span",{className:"gk-hint gk-line"},n.unsavedDraft," ",o.text.slice(0,300)),w.default.createElement(y,{label:n.discard,onClick:()=>r(void 0)}),w.default.createElement(y,{label:n.keepEditing,onClick:()=>r({...o,open:!0})}))):null}var Ee=S(require("react"),1),to=.8;function At({label:e,meter:{used:t,limit:n,share:o,note:r}}){let s=n===null?t:`${t} / ${n}`;return Ee.default.createElement("span",{className:"gk-gauge",title:r??void 0},e," ",Ee.default.createElement("b",null,s),o!==null&&Ee.default.createElement("span",{className:"gk-track",role:"meter","aria-label":e,"aria-valuenow":Math.round(o*100),"aria-valuetext":s,"data-tone":o>=1?"bad":o>=to?"warn":void 0},Ee.default.createElement("span",{style:{width:`${o*100}%`}})))}var te=S(require("react"),1);function Lt({sessionId:e,view:t}){let n=c(),o=x(),r=ve(e),s=t.goal?.id??null;return te.default.createElement(ee,{title:n.queue},te.default.createElement("ol",null,t.queue.map(({title:i,options:a},l)=>te.default.createElement("li",{key:l,className:"gk-item"},te.default.createElement("small",null,l+1),te.default.createElement("span",{className:"gk-line gk-objective",title:a??void 0},i),te.default.createElement(y,{icon:"Trash",label:n.dropQueued(i),disabled:!o,onClick:p=>r({verb:"queue-drop",position:l+1,title:i},{opener:p,goalId:s})})))))}var ne=S(require("react"),1);var no=pe("limits");function Mt({sessionId:e,goalId:t,offers:n}){let o=c(),r=x(),[s,i]=L(no,`${e} ${t}`),[a,l]=ie(e),p=Object.fromEntries(n.map(({option:m,value:h})=>[m,s?.[m]??h])),d=()=>{l(t,{verb:"raise",limits:p}).then(m=>m&&i(void 0))};return ne.default.createElement("div",null,ne.default.createElement("div",{className:"gk-raise"},n.map(({option:m})=>ne.default.createElement("label",{key:m},o.newLimit[m],ne.default.createElement("input",{className:"gk-field",value:p[m],onChange:({target:h})=>i({...s,[m]:h.value}),onKeyDown:q({Enter:d})}))),ne.default.createElement(y,{label:o.raise,primary:!0,disabled:!r,onClick:d})),ne.default.createElement(Y,null,a))}var Ht=new $("dismissed","localStorage"),_t=({id:e,state:t})=>`${e} ${t}`;function oo({sessionId:e,view:t,goal:n}){let o=c(),r=x(),[s,i]=(0,f.useState)(!1),{actions:a}=t,l=Ke(n),p=(tt(e)||l)&&!s,d=a.resumeGoal?"resumeGoal":a.pauseGoal&&"pauseGoal";return f.default.createElement("section",{className:"gk-card","aria-label":o.goal},f.default.createElement("div",{className:"gk-head"},f.default.createElement(Se,{goal:n,pausing:t.task==="pausing"&&!t.pausedChat}),f.default.createElement("span",{className:"gk-objective gk-line",title:n.objective},n.objective),f.default.createElement("div",{className:"gk-actions"},d&&f.default.createElement(be,{sessionId:e,view:t,verb:d}),a.edit&&f.default.createElement(Ot,{sessionId:e,goal:n}),a.clear&&!l&&f.default.createElement(be,{sessionId:e,view:t,verb:"clear"}),f.default.createElement(y,{icon:"ChevronDown",label:o.details,expanded:s,onClick:()=>i(!s)}),l&&f.default.createElement(y,{icon:"Close",label:o.dismiss,onClick:()=>Ht.set(e,_t(n))}))),f.default.createElement("div",{className:"gk-scroll gk-body",tabIndex:s?0:void 0,hidden:p},r&&n.why&&f.default.createElement(P,{lines:3,className:"gk-why gk-text"},n.why," ",f.default.createElement("span",null,n.reason)),!r&&f.default.createElement("p",{className:"gk-why"},o.lastKnown(n.stateLabel)),n.progress&&f.default.createElement("p",{className:"gk-progress gk-line",title:n.progress},je(n.progress)),n.check?.last?.passed===!1&&!s&&f.default.createElement(ae,{check:n.check}),f.default.createElement("div",{className:"gk-gauges"},Object.entries(n.meters).map(([m,h])=>f.default.createElement(At,{key:m,label:o.meters[m],meter:h})),t.queue.length>0&&f.default.createElement("span",null,o.queued(t.queue.length))),a.raise.length>0&&f.default.createElement(Mt,{sessionId:e,goalId:n.id,offers:a.raise}),s&&f.default.createElement(We,{sessionId:e,goalId:n.id,goal:n},t.queue.length>0&&f.default.createElement(Lt,{sessionId:e,view:t}))))}function ro({view:e,calls:t}){let n=c(),o=e.task==="pausing";return f.default.createElement("section",{className:"gk-card gk-paused","aria-label":n.pausedTask},f.default.createElement(Se,{goal:null,pausing:o}),f.default.createElement("span",{className:"gk-objective"},o?n.pausingHint:n.pausedHint(t)))}function It({sessionId:e}){let t=c(),n=x(),o=se(e),r=ot(e),s=Nt(e),i=tt(e),[a]=L(Ht,e),l=H(({setup:T})=>T?.warnings)??[],d=o?.goal&&(o.goal.bygone||a===_t(o.goal))?null:o?.goal,m=!!(d??o?.pausedChat)||s||i,h=[...l,o?.warning,m&&!n&&t.offline].filter(T=>typeof T=="string");return!m&&h.length===0?null:f.default.createElement("div",{className:"gk gk-dock"},h.map(T=>f.default.createElement(le,{key:T},T)),o&&d&&f.default.createElement(oo,{sessionId:e,view:o,goal:d}),f.default.createElement(Dt,{sessionId:e,view:o}),o?.pausedChat&&f.default.createElement(ro,{view:o,calls:o.pausedChat.calls}),o&&!r&&f.default.createElement(Re,{sessionId:e,view:o}))}var jt="goalkeeper/channel";var Ce=(e=[])=>e.map(t=>t.text??"").join("");function so(e){return new URL(jt,e).href.replace(/^http/,"ws")}function Gt(){let e=globalThis.__DSH_TRANSPORT__,t=so(e?.streamBaseUrl??document.baseURI);return e?.createWebSocket?.(t)??new WebSocket(t)}function Vt(e,t){let n=e.get("connection"),o=n.generation??n.hostDescription,r=()=>t(o.getSnapshot()!==void 0);return r(),o.subscribe(r)}function $t(e,t){let n=e.get("uiWorkspace");n?n.openSession(t):e.get("sessions").open(t)}function io(e=""){try{return{...JSON.parse(e)}}catch{return{}}}function Rt(e){let t=e.kind==="tool-result",{action:n,objective:o,reason:r}=io(t?e.call?.argsRaw:e.argsRaw),s=i=>typeof i=="string"?i.trim():"";return{state:t?e.isError?"refused":"done":"running",action:s(n).toLowerCase(),objective:s(o),reason:s(r),result:Ce(e.content)}}function Pe(e,t){return t?.kind===`plugin:${e}`||t?.kind==="plugin"&&t.plugin===e}function Bt(e,t){e.inject(["slots","conversationEvents"],n=>t(n,n.get("conversationEvents"),!1)),e.inject(["slots","uiConversation"],n=>t(n,n.get("uiConversation").events,!0))}var ao={roundLimitMode:["Round limit","Who limits a goal's rounds. Your own --rounds always wins."],roundLimit:["Fixed number of rounds","Applies when the round limit is fixed."],tokenLimit:["Token budget","For new goals, subagents included, such as 500k. 0 is none."],timeLimitMinutes:["Time limit (minutes)","For new goals, waits included. 0 is none."],costLimit:["Cost limit","For new goals, cache reads included. It needs prices. 0 is none."],currency:["Currency","Of the prices and the cost limit, such as USD or CNY."],prices:["Prices","Per million tokens, for each model that you use."],review:["Review completions","For new goals: a read-only subagent judges the work first."],reviewModel:["Reviewer model","Empty uses the session's model."],unattended:["Go on after a restart","For new goals: they resume by themselves when DSH starts."],reportNudges:["Nudges after a report","When a turn ends on a report alone, at most this many a turn. 0 is off."],stallRounds:["Patience without progress","In rounds. A goal that repeats itself is nudged, then stopped. 0 is off."],questionTimeoutSeconds:["Question timeout (seconds)","The agent then carries on, and you can still answer. -1 is never."],checkInMinutes:["First check-in (minutes)","When to look in on a subagent or job that has not ended. Doubles each time."],checkTimeoutSeconds:["Check timeout (seconds)","How long the --check command may run."],pauseMode:["Pause mode","What the pause button and a bare /pause do to running tools."],safeReasoning:["Reply during a safe pause","What happens to a reply that the model is still writing."],progressReports:["Ask for progress reports","They cost no extra request and wait for nobody."],everyNSteps:["Steps between reports","Counted across a goal's rounds."],maxReportsPerTurn:["Most reports in a turn","0 is unlimited."],progressPrompt:["Report prompt","Empty uses the built-in one. It may use {{step}}, {{every}} and {{turn}}."],showPromptInChat:["Show the prompt in the chat","The reports themselves are always shown."],mainAgentOnly:["Main agent only","Ask subagents for no reports."],language:["Language","Of this plugin's replies and controls."]},lo={roundLimitMode:"Limits",review:"Completion",unattended:"Waiting",pauseMode:"Pausing",progressReports:"Progress reports",language:"Display"},po={agent:"Set by the agent",unlimited:"Unlimited",fixed:"Fixed",safe:"Safe: let them finish",force:"Force: cut them",wait:"Let it finish",stop:"Cut it",auto:"As DSH",en:"English",zh:"中文"},co={complete:"Goal complete",abandoned:"Goal abandoned",paused:"Paused for you",blocked:"Goal blocked"},uo={"message.turnProcess.worked":"Worked","message.turnProcess.took":"Worked for "},Kt={goal:"Goal",objective:"Objective",meters:{rounds:"Round",tokens:"Tokens",time:"Time",cost:"Cost"},needsYou:"Needs you",paused:"Paused",pausing:"Pausing…",pausingHint:"The reply or tool under way is finishing.",pausedTask:"Paused task",pausedHint:e=>e===0?"Resume, or send a message to go on from there.":`Resume to go on. A new message would drop ${e===1?"the held call":`the ${e} held calls`}.`,toolbar:"Task controls",header:"Task state",showAll:"Show all",showLess:"Show less",verbs:{pause:"Pause task",resume:"Resume task",cancel:"Cancel task",pauseGoal:"Pause goal",resumeGoal:"Resume goal",clear:"Clear goal"},dismiss:"Dismiss",panels:{choose:"How to resume",clear:"Clear goal",notice:"Notice"},leave:{choose:"Stay paused",clear:"Keep",notice:"OK"},chooseQuestion:e=>`Rerun or skip ${e===1?"this call":`these ${e} calls`}?`,rerun:"Rerun and resume",skip:"Skip and resume",clearQuestion:"Clear this goal? It stays in /goal history, but cannot be resumed.",clear:"Clear",newLimit:{rounds:"New round limit",tokens:"New token limit",time:"New time limit",cost:"New cost limit"},raise:"Raise and resume",editGoal:"Edit goal",editHint:"Enter saves. Shift+Enter adds a line.",save:"Save",discard:"Discard",unsavedDraft:"Not saved:",keepEditing:"Keep editing",draftOrphaned:"The goal ended while you were editing it.",startAsNew:"Start as a new goal",draftOvertaken:"The goal was changed while you were editing it. It now reads:",overwrite:"Replace it with mine",details:"Details",subagents:"Subagents",jobs:"Background jobs",more:e=>`and ${e} more`,check:"Check",notRun:"not run yet",queue:"Queue",queued:e=>`${e} queued`,dropQueued:e=>`Remove from the queue: ${e}`,timeline:"Timeline",heldCall:"Held call",callStates:{held:"Held, not run yet",interrupted:"Interrupted, and may have had partial effects",awaiting:"Waiting for you",running:"Running",ran:"Ran",failed:"Failed",rejected:"Rejected, not run",skipped:"Skipped",dropped:"Dropped, and will not run"},cards:co,turnHeadings:uo,report:"Progress report",markdown:{code:{copyLabel:"Copy",copiedLabel:"Copied",toolbarLabels:{codeLabel:"Code",wrapLabel:"Wrap lines",unwrapLabel:"Do not wrap lines"}},footnotes:"Footnotes"},calls:new Map([["get","Read goal"],["set","Set goal"],["pause","Paused goal"],["resume","Resumed goal"],["complete","Completed goal"],["abandon","Abandoned goal"],["wait","Wait"],["ack","Read result"]]),completing:"Verifying completion",refused:"Goal call refused",reportPrompt:"Progress prompt",offline:"Not connected to DSH. Reconnecting…",offlineState:"Offline",lastKnown:e=>`Last heard: ${e}. That may have changed.`,unanswered:"The connection dropped before DSH answered, so this may not have been done.",tooLong:"That is far too long to send. Put the detail in a file and refer to it.",overview:{title:"Goals",empty:"No open or recent goals. Start one in any session with /goal.",loading:"Reading stored goals…",needYou:e=>`${e} ${e===1?"needs":"need"} you`,marks:{needsYou:"Goal needs you",running:"Goal in progress",paused:"Goal paused"}},settingsTitle:"Goals",settings:ao,headings:lo,choices:po,notifications:"Notifications",notificationsHelp:"One when a goal ends or needs you, unless you are looking at its session.",permissions:{default:"Allow",granted:"Allowed",denied:"Blocked in this browser",unsupported:"Not available here"},priceColumns:{model:"Model id",input:"Input",cacheRead:"Cache read",cacheWrite:"Cache write",output:"Output"},addPrice:"Add a model",removePrice:"Remove this model",defaults:"Use defaults",saved:"Saved.",unsaved:"Not saved yet.",notSaved:"Nothing was saved. Correct the marked fields.",loopbackOnly:"DSH shows and changes settings only on a page opened at localhost."};var Wt={goal:"目标",objective:"目标内容",meters:{rounds:"轮数",tokens:"Token",time:"用时",cost:"费用"},needsYou:"需要你",paused:"已暂停",pausing:"正在暂停…",pausingHint:"正在进行的回复或工具会先做完。",pausedTask:"已暂停的任务",pausedHint:e=>e===0?"点击继续，或发送消息接着做。":`点击继续即可接着做。发送新消息会丢弃 ${e} 个搁置的调用。`,toolbar:"任务控制",header:"任务状态",showAll:"展开全部",showLess:"收起",verbs:{pause:"暂停任务",resume:"继续任务",cancel:"取消任务",pauseGoal:"暂停目标",resumeGoal:"继续目标",clear:"清除目标"},dismiss:"关闭",panels:{choose:"如何继续",clear:"清除目标",notice:"提示"},leave:{choose:"保持暂停",clear:"保留",notice:"知道了"},chooseQuestion:e=>`这 ${e} 个调用要重新执行，还是跳过？`,rerun:"重新执行并继续",skip:"跳过并继续",clearQuestion:"清除这个目标？它会留在 /goal 历史 中，但无法再继续。",clear:"清除",newLimit:{rounds:"新的轮数上限",tokens:"新的 Token 上限",time:"新的时间上限",cost:"新的费用上限"},raise:"调高并继续",editGoal:"编辑目标",editHint:"Enter 保存，Shift+Enter 换行。",save:"保存",discard:"放弃修改",unsavedDraft:"尚未保存：",keepEditing:"继续编辑",draftOrphaned:"你编辑期间，目标已经结束。",startAsNew:"作为新目标开始",draftOvertaken:"你编辑期间，目标已被修改。现在的内容是：",overwrite:"用我的替换",details:"详情",subagents:"子智能体",jobs:"后台任务",more:e=>`另有 ${e} 个`,check:"检查命令",notRun:"尚未运行",queue:"队列",queued:e=>`${e} 个排队中`,dropQueued:e=>`从队列中移除：${e}`,timeline:"时间线",heldCall:"搁置的调用",callStates:{held:"已搁置，尚未执行",interrupted:"已被中断，可能已产生部分影响",awaiting:"等你处理",running:"正在执行",ran:"已执行",failed:"执行失败",rejected:"已拒绝，未执行",skipped:"已跳过",dropped:"已丢弃，不再执行"},cards:{complete:"目标已完成",abandoned:"目标已放弃",paused:"已暂停，等你处理",blocked:"目标受阻"},turnHeadings:{"message.turnProcess.worked":"已处理","message.turnProcess.took":"本轮用时 "},report:"进度汇报",markdown:{code:{copyLabel:"复制",copiedLabel:"已复制",toolbarLabels:{codeLabel:"代码",wrapLabel:"自动换行",unwrapLabel:"取消换行"}},footnotes:"脚注"},calls:new Map([["get","查看目标"],["set","设定目标"],["pause","暂停目标"],["resume","继续目标"],["complete","完成目标"],["abandon","放弃目标"],["wait","等待"],["ack","读取结果"]]),completing:"正在验证是否完成",refused:"目标操作被拒绝",reportPrompt:"进度提示词",offline:"与 DSH 的连接已断开，正在重连…",offlineState:"未连接",lastKnown:e=>`断开前的状态：${e}。现在可能已经改变。`,unanswered:"DSH 答复之前连接已断开，这项操作可能没有生效。",tooLong:"内容太长，无法发送。请把细节写进文件，再在这里引用。",overview:{title:"目标",empty:"没有未完成或刚结束的目标。在任意会话中输入 /goal 即可开始。",loading:"正在读取已保存的目标…",needYou:e=>`${e} 个需要你处理`,marks:{needsYou:"目标需要你处理",running:"目标进行中",paused:"目标已暂停"}},settingsTitle:"目标",settings:{roundLimitMode:["轮数上限","由谁限制目标的轮数。你给出的 --rounds 始终优先。"],roundLimit:["固定轮数","轮数上限为“固定”时生效。"],tokenLimit:["Token 预算","用于新目标，含子智能体，例如 50万。0 表示不限。"],timeLimitMinutes:["时间上限（分钟）","用于新目标，含等待时间。0 表示不限。"],costLimit:["费用上限","用于新目标，含缓存读取，需要先设置价格。0 表示不限。"],currency:["货币","价格和费用上限所用的货币，例如 CNY 或 USD。"],prices:["价格","所用各模型每百万 Token 的价格。"],review:["完成前评审","用于新目标：先由只读的子智能体评判成果。"],reviewModel:["评审模型","留空则使用会话的模型。"],unattended:["重启后自动继续","用于新目标：DSH 启动后自行继续。"],reportNudges:["汇报后的催促次数","回合仅以汇报结束时，每回合最多催促几次。0 表示关闭。"],stallRounds:["无进展时的耐心","以轮计。目标原地打转时先提醒，再停止。0 表示关闭。"],questionTimeoutSeconds:["提问超时（秒）","超时后智能体先做别的，你仍可回答。-1 表示一直等。"],checkInMinutes:["首次回看（分钟）","子智能体或后台任务迟迟不结束时，多久后回看一次。间隔逐次加倍。"],checkTimeoutSeconds:["检查超时（秒）","--check 命令最多运行多久。"],pauseMode:["暂停方式","暂停按钮和不带参数的 /pause 如何对待运行中的工具。"],safeReasoning:["安全暂停时的回复","如何对待模型尚未写完的回复。"],progressReports:["定期汇报进度","不增加请求，也不等待任何人。"],everyNSteps:["汇报间隔（步）","在目标的各轮之间累计。"],maxReportsPerTurn:["每回合最多汇报次数","0 表示不限。"],progressPrompt:["汇报提示词","留空则使用内置提示词。可用 {{step}}、{{every}} 和 {{turn}}。"],showPromptInChat:["在对话中显示提示词","汇报本身始终显示。"],mainAgentOnly:["仅限主智能体","不要求子智能体汇报。"],language:["语言","本插件的回复和控件所用的语言。"]},headings:{roundLimitMode:"上限",review:"完成",unattended:"等待",pauseMode:"暂停",progressReports:"进度汇报",language:"显示"},choices:{agent:"由智能体决定",unlimited:"不限",fixed:"固定",safe:"安全：等它们结束",force:"强制：立即中断",wait:"等它写完",stop:"立即中断",auto:"跟随 DSH",en:"English",zh:"中文"},notifications:"通知",notificationsHelp:"目标结束或需要你处理时通知一次；正在查看该会话时不通知。",permissions:{default:"允许",granted:"已允许",denied:"已被浏览器禁止",unsupported:"此处不可用"},priceColumns:{model:"模型 id",input:"输入",cacheRead:"缓存读取",cacheWrite:"缓存写入",output:"输出"},addPrice:"添加模型",removePrice:"移除此模型",defaults:"使用默认值",saved:"已保存。",unsaved:"尚未保存。",notSaved:"未保存任何内容，请先修正标出的项。",loopbackOnly:"只有通过 localhost 打开的页面才能查看和修改 DSH 的设置。"};var Ft=e=>e.startsWith("zh")?Wt:Kt;var go=250,fo=3e4,ho=5,Fe=class extends de{status="absent";setup;sessions=new Map;overview;#e=navigator.language;#t;#n;#o=0;#r=!1;#p=0;#i=new Map;#s=new Map;get texts(){return Ft(this.setup?.language??this.#e)}introduce=()=>{let t=[...this.#i.keys()];if(this.status==="open")for(let n of this.sessions.keys())t.includes(n)||this.sessions.delete(n);this.#d({type:"page",locale:this.#e,zone:new Intl.DateTimeFormat().resolvedOptions().timeZone,sessions:t,hidden:document.hidden})};setLocale(t){t!==this.#e&&(this.#e=t,this.introduce())}setHostUp(t){t!==this.#r&&(this.#r=t,this.#o=0,t?this.connect():this.#a())}watch(t){let n=o=>{let r=this.#i.get(t)??0;r+o===0?this.#i.delete(t):this.#i.set(t,r+o),(r===0||r+o===0)&&this.introduce()};return n(1),()=>n(-1)}ask(t){return new Promise(n=>{let o={...t,id:++this.#p};JSON.stringify(o).length>1e6?n({ok:!1,text:this.texts.tooLong}):this.#d(o)?this.#s.set(o.id,n):n({ok:!1,text:this.texts.offline})})}connect(){if(this.#t)return;clearTimeout(this.#n);let t=this.#t=Gt();t.onopen=this.introduce,t.onmessage=({data:n})=>this.#c(JSON.parse(n)),t.onclose=()=>this.#a()}close(){clearTimeout(this.#n),this.#t&&(this.#t.onclose=this.#t.onmessage=null),this.#t?.close(),this.#t=void 0;let t=this.#r&&this.#o>=ho;this.status!=="absent"&&(this.status=t?"absent":"lost");for(let n of this.#s.values())n({ok:!1,text:this.texts.unanswered});this.#s.clear(),this.notify()}#a(){this.close();let t=Math.min(fo,go*2**this.#o++);this.#n=window.setTimeout(()=>this.connect(),t)}#l(t){let n=this.sessions.get(t)??{};return this.sessions.set(t,n),n}#d(t){return this.#t?.readyState!==WebSocket.OPEN?!1:(this.#t.send(JSON.stringify(t)),!0)}#c(t){switch(t.type){case"setup":return this.setup=t.setup,this.status="open",this.#o=0,this.notify();case"view":return this.#l(t.sessionId).view=t.view,this.notify();case"story":{let n=this.#l(t.sessionId);n[t.part]=t.story;let o=[n.past,n.present].filter(r=>r!==void 0);return n.story={entries:o.flatMap(({entries:r})=>r),calls:o.flatMap(({calls:r})=>r)},this.notify()}case"overview":return this.overview=t.overview,this.notify();case"answer":this.#s.get(t.id)?.(t.answer),this.#s.delete(t.id)}}};var ze=require("react");var ge=-17,qe="conversation.input.dock",fe="conversation.session.header.actions";function J(e,t){try{return t()}catch(n){console.error(`${He}: ${e} is off:`,n);return}}var me=class{#e;#t;constructor(t,n){this.#e=t,this.#t=n}add(t,n,o=()=>!0){let r=this.#e,s=this.#t,i=l=>(0,ze.createElement)(et.Provider,{value:s},(0,ze.createElement)(n,{...l,key:l.sessionId})),a=()=>{let l,p,d=()=>{p!==o()&&(p=o(),l?.(),l=p?J(t.name,()=>r.register(t,i)):void 0)},m=s.subscribe(d);return d(),()=>{m(),l?.()}};J(t.name,()=>r.inject(t.name,a))}addLive(t,n){this.add(t,n,()=>this.#t.status!=="absent"&&(t.label?.()??!0))}wrap(t,n){let o=r=>{let s=this.#e.entries(t.name).find(({options:i})=>i.key===t.key&&!i.priority);return(0,ze.createElement)(n,{...r,Host:s?.component})};this.add({...t,priority:ge},o)}};var U=S(require("react"),1);var A=S(require("react"),1);var Ne=A.default.createElement("span",{className:"gk-gone",hidden:!0});function rt({text:e}){return A.default.createElement("div",{className:"gk-markdown"},A.default.createElement(ht,{text:e,labels:c().markdown}))}function zt({title:e,summary:t,body:n}){let[o,r]=(0,A.useState)(!1);return A.default.createElement(ft,{icon:A.default.createElement(C,{name:"Goal"}),title:e,open:o,expandable:n!=="",expandOnRowClick:!0,onToggle:()=>r(!o),collapsedContent:t&&A.default.createElement("span",{className:"gk-summary gk-line"},t.slice(0,300))},A.default.createElement("div",{className:"gk"},A.default.createElement(P,{lines:12,className:"gk-code gk-text"},n)))}function qt({block:e}){let t=c(),{state:n,action:o,objective:r,reason:s,result:i}=Rt(e),a={running:o==="complete"?t.completing:t.goal,refused:t.refused,done:t.calls.get(o)??t.goal}[n],l=n==="refused"?"":r||je(s)||i;return A.default.createElement(zt,{title:a,summary:l,body:[r,s,i].filter(Boolean).join(`

`)})}function Ue({node:{outcome:e}}){let t=e?.kind==="error";return A.default.createElement("div",{className:"gk gk-entry gk-reply","data-tone":t?"bad":void 0},A.default.createElement(C,{name:e?t?"Warning":"Api":"Busy",tone:t?"bad":void 0}),A.default.createElement(P,{lines:30,className:"gk-text"},e?.text))}function Ut({node:{data:e}}){let t=c();return H(({setup:o})=>o?.showPromptInChat)?A.default.createElement(zt,{title:t.reportPrompt,summary:e.text,body:e.text}):Ne}function Yt({node:{data:e}}){return A.default.createElement("div",{className:"gk gk-entry gk-report",role:"note","aria-label":c().report},A.default.createElement(C,{name:"Goal"}),A.default.createElement(rt,{text:e.text}))}function Xt({sessionId:e}){let{calls:t,entries:n}=K(e),o=[...t.map(({id:i})=>i),...n.flatMap(({callId:i})=>i??[])];if(o.length===0)return null;let r=o.map(i=>`[data-chat-call-id="${CSS.escape(i)}"]`).join(),s=`[data-chat-call-id]:not(${r}),[data-chat-group-part]`;return U.default.createElement("style",null,`:is([data-chat-flow-kind],[data-chat-group-key]):has(${r}):not(:has(${s})){display:none}`)}function Qt({Host:e,...t}){let n=K(t.sessionId).calls.find(({id:o})=>o===t.callId);return n?U.default.createElement("span",{className:"gk-text"},n.text):U.default.createElement(e,{...t})}function Jt({sessionId:e}){let t=K(e).calls.find(({state:n})=>n==="awaiting");return t&&U.default.createElement("div",{className:"gk gk-card gk-panel gk-floating"},U.default.createElement("div",{className:"gk-scroll"},U.default.createElement(ce,{call:t})))}function Zt({Host:e,...t}){let n=c(),{entries:o}=K(t.sessionId),{turn:r}=t.node.data,s=o.filter(({place:d})=>d?.turn===r),i=s.some(({kind:d})=>d==="complete"),l=t.node.location.turn?.end?.data.reason.kind==="blocked"||s.length>0;return U.default.createElement(e,{...t,t:l&&!i?(d,m)=>n.turnHeadings[d]??t.t(d,m):t.t})}function en({Host:e,...t}){let{source:n}=t.node.data;return Pe(oe,n)||Pe(k,n)&&n?.note==="rerun"?Ne:U.default.createElement(e,{...t})}function he(e,t,n,o=r=>r){return{kind:e,target:"chat",match:t,start:(s,i,a)=>n(i,a),update:({state:s},{event:i})=>s&&o(s,i),buildViewNode({key:s,id:i,state:a,start:l}){if(!a?.data||!l)return null;let p=a.level==="outside"?{location:{kind:"unresolved"}}:{location:l.location,groupTree:a.level};return{key:s,id:i,kind:e,target:"chat",visibility:"visible",data:a.data,anchorSeq:a.seq,...p}}}}var st=e=>_e.some(t=>t===e),Ye=({seq:e})=>({id:String(e),role:"start"}),on=(e,{type:t,data:n})=>t==="user/message"&&Pe(e,n.source),rn=({turn:e,step:t})=>`${e?.turn} ${t?.step}`,tn=.2,it=he(`${k}-edge`,e=>e.type==="turn/start"||e.type==="turn/end"?Ye(e):null,({event:{type:e,seq:t,data:{turn:n}}})=>e==="turn/start"?{seq:t-tn,level:"outside",data:{turn:n,side:"before"}}:{seq:t+tn,level:"outside",data:{turn:n,side:"after"}}),ko=["round","checkIn","carryOn"],sn=he(`${k}-note`,e=>on(k,e)?{...Ye(e),exclusive:!0}:null,({event:{seq:e,time:t,data:n},location:o})=>{let{note:r="",summary:s=""}=n.source??{},i={opensRound:r==="round",turn:o.turn?.turn,at:t,summary:s};return{seq:e,level:o.step?.step===1?"input":"turn",data:ko.includes(r)?i:null}}),an=he(oe,e=>on(oe,e)?Ye(e):null,({event:e,location:t})=>({seq:e.seq,level:"turn",data:{text:Ce(e.data.content),step:rn(t)}})),ln=he(`${k}-reported`,e=>e.type==="assistant/message"?Ye(e):null,({event:e,location:t},n)=>{let o=n.previous(oe)?.state?.data,r=rn(t),s=Ce(e.data.message?.content?.filter(({type:i})=>i==="text")).trim();return{seq:e.seq+.01,level:"turn",data:s&&o?.step===r?{text:s,step:r}:null}}),nn=new Set;function yo({type:e,data:{commandId:t="",name:n=""}}){return e==="command/run"&&st(n)&&nn.add(t),!e.startsWith("command/")||!nn.has(t)?null:{id:t,role:e==="command/run"?"start":"update",exclusive:!0}}var dn=he(`${k}-command`,yo,({event:{seq:e,time:t,data:n}},o)=>{let r=o.previous(it.kind)?.state?.data;return{seq:e,level:"turn",data:{name:n.name??null,args:n.args,outcome:null,typedAt:t,answeredAt:t,afterTurn:r?.side==="after"?r.turn:void 0}}},(e,{time:t,data:{kind:n,text:o}})=>({...e,data:e.data&&{...e.data,outcome:{kind:n,text:o},answeredAt:t}}));var G=S(require("react"),1);var D=S(require("react"),1);var pn={...we,start:["Goal"],round:["Goal"],resume:["Play"],change:["Edit"],trouble:["Warning","warn"],question:["Question"],answer:["Question"]};function xo({entry:{kind:e,text:t,detail:n}}){let[o,r]=pn[e];return D.default.createElement("div",{className:"gk-entry"},D.default.createElement(C,{name:o,tone:r}),D.default.createElement("p",{className:"gk-text"},t),n&&D.default.createElement(P,{lines:3,className:"gk-detail gk-text"},n))}function vo({sessionId:e,entry:t}){let n=c(),[o,r]=(0,D.useState)(!1),{goalId:s,kind:i,at:a,text:l,detail:p,card:d}=t,[m,h]=pn[i],T=n.cards[i]??l,V=i==="complete"||i==="abandoned";return D.default.createElement("article",{className:"gk-outcome","aria-label":T},D.default.createElement("h4",null,D.default.createElement(C,{name:m,tone:h}),T,D.default.createElement(X,{at:a})),i==="blocked"?D.default.createElement(P,{lines:8,className:"gk-text"},l," ",p):D.default.createElement(P,{lines:16,className:"gk-reason"},D.default.createElement(rt,{text:p||l})),d?.check&&D.default.createElement(ae,{check:d.check}),d?.facts.map(I=>D.default.createElement(xe,{key:I,line:I})),V&&D.default.createElement(Ve,{label:n.timeline,open:o,onChange:r}),o&&D.default.createElement(We,{sessionId:e,goalId:s}))}function Xe({sessionId:e,entries:t}){return t.map((n,o)=>n.card?D.default.createElement(vo,{key:o,sessionId:e,entry:n}):D.default.createElement(xo,{key:o,entry:n}))}var cn=require("react");var Te=new $("rows");function bo({at:e,place:t},n){let o=n.filter(r=>r!=="marker").filter(r=>r<=e);return o.length>0?Math.max(...o):t?.part==="during"&&n.includes("marker")?"marker":void 0}function Qe(e,t,n){let o=`${e} ${t}`,[r=[]]=L(Te,o);return(0,cn.useLayoutEffect)(()=>{if(!(n===void 0||t===void 0))return Te.set(o,[...Te.get(o)??[],n]),()=>Te.set(o,Te.get(o)?.filter(s=>s!==n))},[o,t,n]),K(e).entries.filter(({kind:s,place:i})=>s!=="round"&&i!==null&&i.turn===t).filter(s=>bo(s,r)===n)}function un(e,{afterTurn:t,typedAt:n,answeredAt:o}){return Qe(e,t,n).filter(({kind:r,card:s,at:i})=>i>o||s!==void 0||r==="waiting")}function mn({sessionId:e,node:{data:t}}){let n=K(e).calls.filter(({turn:r,side:s})=>r===t.turn&&s===t.side),o=Qe(e,t.side==="after"?t.turn:void 0);return n.length+o.length===0?Ne:G.default.createElement("div",{className:"gk gk-story"},n.map(r=>G.default.createElement(ce,{key:r.id,call:r})),G.default.createElement(Xe,{sessionId:e,entries:o}))}function gn({sessionId:e,node:{data:t}}){let{opensRound:n,turn:o}=t,r=Qe(e,n?o:void 0,"marker");return G.default.createElement("div",{className:"gk gk-story"},G.default.createElement("p",{className:n?"gk-marker":"gk-entry"},G.default.createElement(C,{name:"Goal"}),G.default.createElement("span",null,t.summary),n&&G.default.createElement(X,{at:t.at})),G.default.createElement(Xe,{sessionId:e,entries:r}))}function fn({sessionId:e,node:{data:t}}){let n=un(e,t);return G.default.createElement("div",{className:"gk gk-story"},G.default.createElement(P,{lines:12,className:"gk-bubble gk-text"},"/",t.name,t.args?.trimEnd()),G.default.createElement(Ue,{node:t}),G.default.createElement(Xe,{sessionId:e,entries:n}))}var at="conversation.chat.node";function hn(e){e.add({name:"tool.call.toolview",key:mt,priority:ge},qt),e.addLive({name:qe,id:k},Xt),e.wrap({name:"conversation.approval.detail"},Qt)}function kn(e,t,n){let o=(r,s)=>{e.add({name:at,key:r.kind},s),t.register(r)};if(o(it,mn),o(an,Ut),n)o(sn,gn),o(ln,Yt),o(dn,fn),e.wrap({name:at,key:"turn-process",locale:"chat"},Zt);else{e.wrap({name:at,key:"context",locale:"conversation"},en),e.addLive({name:fe,id:`${k}-awaiting`},Jt);for(let r of _e)e.add({name:"conversation.chat.commandview",key:r,priority:ge},Ue)}}function yn(e){let t=`[data-conversation-session="${CSS.escape(e)}"] [data-conversation-scroll]`,n=document.querySelector(t);n?.scrollTo({top:n.scrollHeight})}function xn(e,t){let n=e.get("remote.commands");for(let o of["pause","resume"]){let r=({sessionId:s})=>{n.execute(s,`/${o}`,[]).then(()=>yn(s))};e.get("commandUi").decorate({name:o,available:()=>t.status==="open",ui:{kind:"action",run:r}})}e.on("command/executed",(o,r)=>st(r)&&yn(o))}var Je=require("react");function Oe(){return"Notification"in window&&window.isSecureContext?Notification.permission:"unsupported"}var wo=200,So=2e3,lt=new $("alerts","localStorage");function vn(e,t,n){if(Oe()==="unsupported")return()=>{};let o=new AbortController,{signal:r}=o;return navigator.locks.request(e,{mode:t,signal:r},async()=>{if(r.aborted)return;let s=n?.();await new Promise(i=>r.addEventListener("abort",i)),s?.()}).catch(s=>r.aborted||console.error(s)),()=>o.abort()}var bn=e=>`${k} shows ${e}`;function Eo(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener("visibilitychange",e)}function wn({sessionId:e}){let t=(0,Je.useSyncExternalStore)(Eo,()=>document.hidden);return(0,Je.useEffect)(()=>t?void 0:vn(bn(e),"shared"),[e,t]),null}async function Co(e,t){let{key:n,title:o,body:r,sessionId:s}=e,{held:i=[]}=await navigator.locks.query();Oe()!=="granted"||i.some(({name:a})=>a===bn(s))||J("the notification",()=>{let a=new Notification(o,{body:r,tag:`${k} ${n}`});a.onclick=()=>{a.close(),window.focus(),t(s)}})}function Sn(e,t){return vn(`${k} notifies`,"exclusive",()=>{let n=lt.get("seen")??{since:performance.timeOrigin,keys:[]},o,r=()=>{let{since:i,keys:a}=n,l=e.overview?.notices.filter(({at:p,key:d})=>p>i&&!a.includes(d));if(l?.length){n={since:i,keys:[...a,...l.map(({key:p})=>p)].slice(-wo)},lt.set("seen",n);for(let p of l)Co(p,t)}};lt.set("seen",n);let s=setTimeout(()=>{o=e.subscribe(r),r()},So);return()=>{clearTimeout(s),o?.()}})}var Dn=require("react");var N=S(require("react"),1);function Po({row:e,needsYou:t,open:n}){let o=c(),r=x(),{sessionId:s,goalId:i,action:a}=e,[l,p]=ie(s),[d,m]=we[e.state],h=a==="pause";return N.default.createElement("li",{className:"gk-goal",title:e.workspace},N.default.createElement(C,{name:d==="Busy"&&!r?"Clock":d,tone:m??(t?"warn":void 0)}),N.default.createElement("div",null,N.default.createElement("button",{type:"button",className:"gk-open gk-line",onClick:()=>n(s)},e.objective),e.reason&&N.default.createElement("p",{className:"gk-text"},e.reason),e.changed&&N.default.createElement(xe,{line:e.changed}),N.default.createElement(xe,{line:[e.stateLabel,e.workspaceName,e.spend].filter(Boolean).join(" · ")},N.default.createElement(X,{at:e.at})),N.default.createElement(Y,null,l)),a&&N.default.createElement(y,{icon:h?"Pause":"Play",label:o.verbs[h?"pauseGoal":"resumeGoal"],disabled:!r,onClick:()=>{p(i,h?{verb:"pause"}:{verb:"resume",goal:!0})}}))}function En({open:e}){let t=c(),n=t.overview,o=x(),r=H(a=>a.overview),i=r?.partial??!0?n.loading:r?.sections.length===0&&n.empty;return N.default.createElement("section",{className:"gk gk-overview","aria-label":n.title},N.default.createElement("h1",null,n.title),!o&&N.default.createElement(le,null,t.offline),r?.sections.map(({group:a,title:l,count:p,rows:d,more:m})=>N.default.createElement("section",{key:a,"aria-label":l},N.default.createElement("h2",null,l," ",N.default.createElement("small",null,p)),N.default.createElement("ul",null,d.map(h=>N.default.createElement(Po,{key:h.sessionId+h.goalId,row:h,needsYou:a==="needsYou",open:e}))),m&&N.default.createElement("p",{className:"gk-facts"},m))),o&&i&&N.default.createElement("p",{className:"gk-facts"},i))}var R=S(require("react"),1);var Cn={needsYou:"var(--dsw-alias-state-warn-primary)",running:"var(--dsw-alias-state-business-primary)",paused:"var(--dsw-alias-label-caption)"};function Pn(e){let{marks:t}=c().overview,n=H(({overview:o})=>o?.marks[e]);return n&&{label:t[n],style:{color:Cn[n]}}}function Nn({sessionId:e}){let t=Pn(e);return t&&R.default.createElement("span",{className:"gk-mark",role:"img","aria-label":t.label,style:t.style})}function Tn({sessionId:e}){let t=Pn(e);return t&&R.default.createElement("div",{className:"gk-hover-mark"},R.default.createElement("span",{className:"gk-mark",style:t.style}),t.label)}function No(e){let t=Object.entries(e.overview?.marks??{});return[...new Set(t.map(([,n])=>n))].map(n=>{let r=`[data-row-key]:is(${t.filter(([,s])=>s===n).map(([s])=>`[data-row-key=${CSS.escape(`session:${s}`)}]`).join()})>:has(>[data-state=done])`;return`${r}>[data-state]{color:${Cn[n]}}${r}>[data-state]+*{display:none}${r}::after{content:""/"${e.texts.overview.marks[n]}"}`}).join("")}function On({size:e}){let t=c().overview,n=x(),o=H(No),r=H(({overview:l})=>l?.sections.find(({group:p})=>p==="needsYou")?.count??0),s=(0,R.useRef)(null),i=r>0?t.needYou(r):null;(0,R.useEffect)(()=>{let l=s.current?.closest("button");l&&(l.ariaDescription=i)},[i]);let a=ye("Goal");return R.default.createElement("span",{ref:s,className:"gk-entry-icon"},R.default.createElement(a,{size:e}),r>0&&R.default.createElement("span",{className:"gk-count","data-stale":!n},r>99?"99+":r),R.default.createElement("style",null,o))}function An(e,t,n){let o=()=>t.texts.overview.title;e.add({name:"main",key:k},()=>(0,Dn.createElement)(En,{open:n})),e.addLive({name:"sidebar.panellist",id:k,order:20,label:o},On),e.addLive({name:"sidebar.session.row.leading",id:k},Nn),e.addLive({name:"sidebar.session.row.hover",id:k,order:100},Tn),e.add({name:fe,id:`${k}-in-sight`},wn)}var b=S(require("react"),1);var De={roundLimitMode:{kind:"choice",default:"agent",choices:["agent","unlimited","fixed"]},roundLimit:{kind:"count",default:256,min:1,max:1e9},tokenLimit:{kind:"count",default:1e7,min:0,max:1e12},timeLimitMinutes:{kind:"count",default:0,min:0,max:525600},costLimit:{kind:"amount",default:0,max:1e9},currency:{kind:"currency",default:"USD"},prices:{kind:"prices",default:{},max:1e9},stallRounds:{kind:"count",default:3,min:0,max:1e9},review:{kind:"switch",default:!1},reviewModel:{kind:"text",default:"",max:200},checkTimeoutSeconds:{kind:"positive",default:600,max:2147483},unattended:{kind:"switch",default:!1},questionTimeoutSeconds:{kind:"count",default:120,min:1,max:2147483,also:-1},checkInMinutes:{kind:"positive",default:30,max:525600},pauseMode:{kind:"choice",default:"safe",choices:["safe","force"]},safeReasoning:{kind:"choice",default:"wait",choices:["wait","stop"]},progressReports:{kind:"switch",default:!0},everyNSteps:{kind:"count",default:10,min:1,max:500},maxReportsPerTurn:{kind:"count",default:0,min:0,max:1e9},reportNudges:{kind:"count",default:2,min:0,max:1e9},progressPrompt:{kind:"text",default:"",max:4e3},showPromptInChat:{kind:"switch",default:!1},mainAgentOnly:{kind:"switch",default:!0},language:{kind:"choice",default:"auto",choices:["auto","en","zh"]},notifyCommand:{kind:"text",default:"",max:4e3,fileOnly:!0}};var v=S(require("react"),1);var To=["model","input","cacheRead","cacheWrite","output"],Oo=e=>e.toLocaleString("en-US",{maximumFractionDigits:20});function dt(e){return typeof e=="number"?Oo(e):typeof e!="object"?e:Object.entries(e).map(([t,n])=>({model:t,...Object.fromEntries(Object.entries(n).map(([o,r])=>[o,String(r)]))}))}function pt({id:e,title:t,help:n,problem:o,children:r}){return v.default.createElement("div",{className:"gk-setting"},v.default.createElement("div",{className:"gk-label"},v.default.createElement("label",{htmlFor:e},t),v.default.createElement("small",{id:e&&`${e}-help`},n)),r,v.default.createElement(Y,{id:`${e}-problem`},o))}function Do({title:e,choices:t,value:n,onChange:o}){let r=c(),[s,i]=(0,v.useState)(!1),a=v.default.createElement("button",{type:"button",className:"gk-choice","aria-label":`${e}: ${r.choices[n]}`,"aria-haspopup":"menu","aria-expanded":s,onClick:()=>i(!s)},r.choices[n],v.default.createElement(C,{name:"ChevronDown"})),l=d=>{i(!1),o(d)},p=t.map(d=>({id:d,label:r.choices[d]??d}));return v.default.createElement(kt,{open:s,anchor:a,items:p,selectedId:n,align:"end",portal:!0,onSelect:l,onClose:()=>i(!1)})}function Ao({value:e,onChange:t}){let n=c();return v.default.createElement(v.default.Fragment,null,v.default.createElement(y,{label:n.addPrice,onClick:()=>t([...e,{}])}),e.map((o,r)=>v.default.createElement("div",{key:r,className:"gk-price"},To.map(s=>v.default.createElement("label",{key:s},v.default.createElement("small",null,n.priceColumns[s]),v.default.createElement("input",{className:"gk-field",value:o[s]??"",onChange:({target:i})=>t(e.with(r,{...o,[s]:i.value}))}))),v.default.createElement(y,{icon:"Trash",label:n.removePrice,onClick:()=>t(e.toSpliced(r,1))}))))}var Lo=200;function Ln({name:e,spec:t,labels:[n,o],value:r,problem:s,onChange:i,onEnter:a}){let l=(0,v.useId)(),p=()=>{if(typeof r=="object")return v.default.createElement(Ao,{value:r,onChange:i});if(typeof r=="boolean")return Ze?v.default.createElement(Ze,{checked:r,label:n,onChange:i}):v.default.createElement("input",{id:l,type:"checkbox",role:"switch",checked:r,onChange:()=>i(!r)});if(t.kind==="choice")return v.default.createElement(Do,{title:n,choices:t.choices,value:r,onChange:i});let d={id:l,name:e,value:r,className:"gk-field","aria-invalid":s!==void 0,"aria-describedby":`${l}-${s?"problem":"help"}`,onChange:m=>i(m.target.value)};return t.kind==="text"&&t.max>Lo?v.default.createElement("textarea",{...d,rows:3}):v.default.createElement("input",{...d,autoComplete:"off",onKeyDown:q({Enter:a})})};return v.default.createElement(pt,{id:l,title:n,help:o,problem:s?.replace(e,n)},p())}var Ae=Object.entries(De).flatMap(([e,{fileOnly:t}])=>t?[]:[e]),Mn=pe("settings");function Hn(){let e=c(),[t,n]=(0,b.useState)(Oe),o=()=>{Notification.requestPermission().then(n)};return b.default.createElement(pt,{title:e.notifications,help:e.notificationsHelp},t==="default"?b.default.createElement(y,{label:e.permissions.default,onClick:o}):b.default.createElement("small",null,e.permissions[t]))}function ct(){let e=B(),t=c(),n=x(),o=H(u=>u.setup),r=(0,b.useRef)(null),[s={},i]=L(Mn,""),[a,l]=(0,b.useState)();(0,b.useEffect)(()=>{let u=a?.ok===!1&&r.current?.querySelector("[role=alert]");u&&(u.scrollIntoView({block:"center"}),u.parentElement?.querySelector("input, textarea")?.focus({preventScroll:!0}))},[a]);let p=o?.settings;if(!p)return b.default.createElement("div",{className:"gk gk-settings"},b.default.createElement("p",null,t.loopbackOnly),b.default.createElement(Hn,null));let d=u=>dt(p[u]??De[u].default),m=o.ignoredSettings,h=u=>JSON.stringify(s[u]?.typed??d(u))!==JSON.stringify(d(u)),T=Ae.filter(u=>h(u)||u in m),V=u=>{let E=u.map(([F,M])=>[F,{typed:M,from:h(F)?s[F]?.from:p[F]}]);i({...s,...Object.fromEntries(E)}),a?.ok&&l(void 0)},I=async()=>{let u=await e.ask({type:"save",values:Object.fromEntries(T.map(M=>[M,s[M]?.typed??d(M)])),from:Object.fromEntries(T.map(M=>[M,s[M]?.from]))});l(u);let E=Object.entries(Mn.get("")??{}).filter(([M,Le])=>!u.ok||Le!==s[M]),F=e.setup?.settings;i(Object.fromEntries(E.map(([M,Le])=>[M,u.ok||u.problems?.[M]?{...Le,from:F?.[M]}:Le])))},W=()=>{i(void 0),l(void 0)},ke=a?a.ok?t.saved:a.text||t.notSaved:Ae.some(h)&&t.unsaved;return b.default.createElement("div",{ref:r,className:"gk gk-settings",role:"group","aria-label":t.settingsTitle},Object.entries(m).map(([u,E])=>b.default.createElement(le,{key:u},E.replace(u,u in t.settings?t.settings[u][0]:u))),Ae.map(u=>b.default.createElement(b.Fragment,{key:u},t.headings[u]&&b.default.createElement("h3",null,t.headings[u]),b.default.createElement(Ln,{name:u,spec:De[u],labels:t.settings[u],value:s[u]?.typed??d(u),problem:a?.problems?.[u],onChange:E=>V([[u,E]]),onEnter:()=>{I()}}))),b.default.createElement(Hn,null),b.default.createElement("div",{className:"gk-buttons"},b.default.createElement("span",{className:"gk-hint",role:"status","data-tone":!n||a?.ok===!1?"bad":void 0},n?ke:t.offline),Ae.some(h)&&b.default.createElement(y,{label:t.discard,onClick:W}),b.default.createElement(y,{label:t.defaults,onClick:()=>V(Ae.filter(u=>u!=="prices").map(u=>[u,dt(De[u].default)]))}),b.default.createElement(y,{label:t.save,primary:!0,disabled:T.length===0||!n,onClick:()=>{I()}})))}var _n=`/* The bar lines up with DSH's To-dos card, and leaves room for the composer and some of the chat. */
.gk-dock {
  display: flex;
  flex-direction: column;
  gap: 6px;
  width: min(
    100% - 2 * var(--dsh-composer-side-clearance, 16px),
    var(--dsh-composer-card-max-width, 780px)
  );
  max-height: max(160px, 100dvh - 310px);
  margin-inline: auto;
  padding-inline: calc(2 * var(--dsh-composer-dock-inset, 8px));
  container-type: inline-size;
}
.gk-card {
  --dsw-elevation-stroke-color: var(--dsw-alias-border-l1);
  display: flex;
  flex-direction: column;
  min-height: 36px;
  padding: 4px 12px;
  border-radius: var(--gk-radius);
  outline: 0;
  background: var(--dsw-specific-menu);
  box-shadow: var(--dsw-elevation-panel, 0 0 0 1px var(--gk-rule));
  backdrop-filter: var(--dsw-menu-backdrop-filter, none);
}
.gk-scroll {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-height: 0;
  overflow: hidden auto;
}
.gk-scroll > * {
  flex: none;
}
.gk-body {
  padding: 0 0 4px 24px;
}
.gk-body[hidden] {
  display: none;
}
.gk-panel {
  flex-shrink: 0;
  gap: 8px;
  max-height: max(160px, 100dvh - 390px);
  padding-block: 8px;
}
.gk-card:has(> .gk-body[hidden]) {
  flex: none;
}
.gk-dock > [role='dialog'] {
  flex-shrink: 1;
  max-height: none;
}
.gk-head,
.gk-standing,
.gk-item {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0 10px;
}
.gk-head {
  margin-right: -7px;
}
.gk-paused {
  flex: none;
  flex-flow: row wrap;
  align-items: center;
  gap: 0 10px;
}
.gk-paused .gk-objective {
  flex-basis: 200px;
  color: var(--gk-soft);
}
.gk-standing {
  font-weight: 500;
  white-space: nowrap;
}
.gk-badge {
  padding: 0 6px;
  border-radius: 6px;
  background: color-mix(in srgb, #f59e0b 20%, transparent);
  font-size: 12px;
  font-weight: 400;
}
.gk-objective {
  flex: 1;
  color: var(--dsw-alias-label-primary-dimmed);
}
.gk-toolbar,
.gk-header,
.gk-actions {
  display: flex;
  flex: none;
  align-items: center;
  gap: 2px;
}
.gk-actions {
  margin-left: auto;
}
.gk-why,
.gk-progress,
.gk-gauges,
.gk-raise,
.gk-timeline {
  color: var(--gk-soft);
}
.gk-why span,
.gk-gauge b {
  color: var(--gk-text);
}
.gk-gauges {
  display: flex;
  flex-wrap: wrap;
  gap: 0 18px;
  font-size: 12px;
}
.gk-gauge {
  display: inline-flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
}
.gk-gauge b {
  font-weight: 400;
  font-variant-numeric: tabular-nums;
}
.gk-track {
  width: 40px;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--gk-rule);
  color: var(--gk-blue);
}
.gk-track span {
  display: block;
  height: 100%;
  background: currentColor;
}
.gk-raise,
.gk-raise label {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 8px;
}
.gk-raise input {
  width: 96px;
}
.gk-details {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  margin-top: 4px;
  padding-top: 8px;
  border-top: 0.5px solid var(--gk-rule);
}
.gk-details h4 {
  color: var(--gk-soft);
  font-size: 12px;
  font-weight: 500;
}
.gk-item small {
  flex: none;
}
.gk-timeline li {
  display: flex;
  gap: 10px;
  color: var(--gk-text);
}
.gk-timeline small::before {
  content: '· ' / '';
}
@container (max-width: 460px) {
  .gk-hint {
    flex-basis: 100%;
  }
  .gk-hint:empty,
  .gk-dock:has(textarea) .gk-body > :is(.gk-progress, .gk-check, .gk-gauges) {
    display: none;
  }
  .gk-head {
    flex-wrap: wrap;
  }
  .gk-head .gk-objective {
    flex-basis: 100%;
    order: 1;
    padding: 0 7px 4px 0;
  }
  .gk-head .gk-badge {
    display: none;
  }
  .gk-body {
    padding-left: 0;
  }
  .gk-gauges {
    column-gap: 12px;
  }
  .gk-track {
    width: 24px;
  }
  .gk-actions,
  .gk-toolbar {
    gap: 0;
  }
}
/* Lets the model's name give way, so that our buttons never push Send out of the composer. */
div:has(> [data-slot] > .gk-toolbar) {
  max-width: 100%;
}

.gk-header {
  color: var(--gk-soft);
  font-size: 12px;
}
.gk-header .gk-standing {
  gap: 6px;
  font-weight: 400;
}
.gk-header .gk-panel,
.gk-floating {
  position: fixed;
  top: 84px;
  right: 16px;
  z-index: 100;
  width: min(520px, 100vw - 88px);
  color: var(--gk-text);
}
/* The title's row is full at this width, so the state moves down beside the tabs. */
@media (max-width: 560px) {
  .gk-header {
    position: fixed;
    top: 42px;
    right: 12px;
    z-index: 2;
    height: 32px;
    gap: 0;
  }
  .gk-header:has(button) .gk-badge,
  .gk-header button[aria-disabled='true'] {
    display: none;
  }
}
`;var In=`/* What every part shares. Colours and radii are DSH's tokens, so light and dark need no rules of their own. */
.gk {
  --gk-text: var(--dsw-alias-label-primary);
  --gk-soft: var(--dsw-alias-label-secondary);
  --gk-faint: var(--dsw-alias-label-tertiary);
  --gk-blue: var(--dsw-alias-state-business-primary, #4176e6);
  --gk-rule: var(--dsw-alias-border-l2, #8883);
  --gk-hover: var(--dsw-alias-interactive-bg-hover);
  --gk-block: var(--dsw-alias-markdown-code-block, #8881);
  --gk-radius: var(--dsw-radius-lg, 12px);
  min-width: 0;
  color: var(--gk-text);
  font-size: 13px;
  line-height: 20px;
}
.gk,
.gk * {
  box-sizing: border-box;
}
:where(.gk) :where(p, h3, h4, ul, ol):where(:not(.gk-markdown *)) {
  margin: 0;
  padding: 0;
  list-style: none;
}
:where(.gk) :where(small, time) {
  color: var(--gk-soft);
  font-size: 12px;
  font-weight: 400;
}
:where(.gk) time {
  flex: none;
  color: var(--gk-faint);
  font-variant-numeric: tabular-nums;
}
.gk button:focus-visible {
  outline: 2px solid var(--gk-blue);
  outline-offset: -1px;
}
.gk [aria-disabled='true'] {
  opacity: 0.4;
  cursor: default;
}
.gk-line {
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.gk-text {
  min-width: 0;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.gk-facts,
.gk-facts time {
  color: var(--gk-soft);
  font-size: 12px;
}
.gk-facts span {
  display: inline-block;
  overflow-wrap: anywhere;
}
.gk-clamp {
  overflow: hidden;
}
.gk-icon {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 14px;
  height: 14px;
}
.gk :is([data-tone], .gk-problem),
.gk[data-tone] {
  color: var(--gk-tone, var(--dsw-alias-state-error-primary));
}
.gk [data-tone='good'] {
  --gk-tone: var(--dsw-alias-state-success-primary, #22c55e);
}
.gk [data-tone='warn'] {
  --gk-tone: var(--dsw-alias-state-warn-primary, #f59e0b);
}
.gk-problem {
  font-size: 12px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.gk-warning {
  flex: none;
  padding: 6px 12px;
  border-radius: var(--gk-radius);
  background: color-mix(in srgb, #f59e0b 14%, var(--dsw-alias-bg-base, Canvas));
  font-size: 12px;
  line-height: 18px;
}
.gk-code {
  margin-top: 4px;
  padding: 8px 12px;
  border: 0.5px solid var(--dsw-alias-border-l1);
  border-radius: var(--dsw-radius-md, 8px);
  background: var(--gk-block);
  color: var(--gk-text);
}
.gk-code,
.gk-check code {
  font: 12px/18px var(--ds-font-family-code, monospace);
}
.gk-output {
  margin-top: 6px;
  padding-top: 6px;
  border-top: 0.5px solid var(--gk-rule);
  color: var(--gk-soft);
}
.gk-check {
  color: var(--gk-soft);
  font-size: 12px;
}
.gk-check code {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--gk-hover);
  color: var(--gk-text);
}

/* An icon, with lines beside it. */
.gk-entry {
  display: grid;
  grid-template-columns: 14px minmax(0, 1fr);
  gap: 0 8px;
  color: var(--gk-soft);
}
.gk-entry > .gk-icon {
  height: 1lh;
}
.gk-entry > :not(.gk-icon) {
  grid-column: 2;
}

/* Buttons and fields */
.gk-round,
.gk-link,
.gk-choice {
  padding: 0;
  border: 0;
  background: none;
  color: var(--gk-soft);
  font: inherit;
  cursor: pointer;
}
.gk-round {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 28px;
  border-radius: 50%;
  corner-shape: round;
}
.gk-round:hover:not([aria-disabled='true']) {
  background: var(--gk-hover);
}
/* An icon that is replaced under the pointer would never report the pointer's leaving, and the tooltip would stay. */
.gk-round .gk-icon {
  pointer-events: none;
}
/* The bar grows upwards, as DSH's To-dos card does. */
.gk-round[aria-expanded='false'] [data-icon='ChevronDown'] {
  rotate: 180deg;
}
.gk-link {
  justify-self: start;
  color: var(--gk-blue);
  font-size: 12px;
}
.gk-buttons {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 6px 8px;
}
.gk-hint {
  flex: 1 1 120px;
  min-width: 0;
  color: var(--gk-soft);
  font-size: 12px;
  line-height: 16px;
}
.gk-field {
  min-width: 0;
  padding: 3px 8px;
  border: 0.5px solid var(--dsw-alias-border-l4, #8884);
  border-radius: var(--dsw-radius-sm, 8px);
  outline: 0;
  background: var(--dsw-alias-bg-layer-3, Field);
  color: var(--gk-text);
  font: inherit;
}
.gk-field:focus {
  border-color: var(--gk-blue);
}
.gk-field[aria-invalid='true'] {
  border-color: var(--dsw-alias-state-error-primary);
}
textarea.gk-field {
  flex: none;
  width: 100%;
  min-height: 72px;
  max-height: 20vh;
  padding: 6px 8px;
  resize: none;
  field-sizing: content;
}
@media (max-width: 560px), (pointer: coarse) {
  .gk-round {
    width: 32px;
    height: 32px;
  }
}
`;var jn=`.gk-story {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding-block: 4px;
}
.gk-detail {
  color: var(--gk-text);
}
.gk-report {
  margin-top: 6px;
  line-height: 24px;
}
.gk-summary {
  flex: auto;
  color: var(--dsw-alias-label-tertiary);
  font-size: 13px;
}
.gk-summary::before {
  content: '·' / '';
  margin: 0 8px;
}
.gk-bubble {
  justify-self: end;
  max-width: 82%;
  padding: 10px 16px;
  border-radius: var(--dsw-radius-xl, 16px);
  background: var(--dsw-specific-bubble);
  font-size: var(--dsh-content-font-size, 14px);
  line-height: 22px;
}
/* As DSH draws the start of one of its own goal's rounds. */
.gk-marker,
.gk-outcome {
  padding: 12px 16px;
  border: 0.5px solid var(--gk-rule);
  border-radius: var(--dsw-radius-xl, 16px);
}
.gk-marker {
  border-color: var(--dsw-alias-border-l1);
  background: var(--dsw-alias-turn-trigger-bg, var(--gk-block));
  color: var(--gk-soft);
}
.gk-marker,
.gk-outcome > h4 {
  display: flex;
  align-items: center;
  gap: 10px;
  font-size: var(--dsh-content-font-size, 14px);
}
:is(.gk-marker, .gk-outcome > h4) time {
  margin-left: auto;
}
.gk-outcome {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}
.gk-outcome > h4 {
  font-weight: 500;
}
.gk-markdown {
  min-width: 0;
  overflow-wrap: anywhere;
}
[data-chat-flow-kind]:has(> * > .gk-gone),
[data-chat-flow-kind='assistant-step']:not([data-turn-process-hidden])
  + [data-chat-flow-kind='goalkeeper-reported'] {
  display: none;
}
`;var Gn=`/* The measures are those of DSH's own pages, such as its scheduled tasks. */
.gk-overview {
  --gk-side: max(clamp(12px, 4vw, 48px), 50% - 432px);
  height: 100%;
  padding: calc(28px + var(--dsh-frame-top-clearance, 0px)) var(--gk-side) 48px;
  overflow: auto;
  background: var(--dsw-alias-bg-base);
}
.gk-overview h1 {
  margin: 0 0 16px;
  font-size: 20px;
  font-weight: 500;
  line-height: 28px;
}
.gk-overview h2 {
  margin: 24px 0 6px;
  font-size: 14px;
  font-weight: 500;
}
.gk-goal {
  position: relative;
  display: flex;
  gap: 12px;
  margin: 2px -8px;
  padding: 8px;
  border-radius: 12px;
}
.gk-goal:hover {
  background: var(--gk-hover);
}
.gk-goal > div {
  flex: 1;
  min-width: 0;
}
.gk-goal > .gk-icon {
  margin-top: 5px;
}
.gk-goal .gk-round {
  position: relative;
}
.gk-open {
  display: block;
  max-width: 100%;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  font-size: 14px;
  font-weight: 500;
  line-height: 24px;
  cursor: pointer;
}
/* The whole row opens the session. */
.gk-open::after {
  content: '';
  position: absolute;
  inset: 0;
}
.gk-mark {
  width: 6px;
  height: 6px;
  border-radius: 50%;
  corner-shape: round;
  background: currentColor;
}
.gk-hover-mark {
  display: flex;
  align-items: center;
  gap: 10px;
  padding-left: 2px;
  color: #adb2b8;
  font-size: 12px;
  line-height: 20px;
}
:has(> .gk-hover-mark) ~ :has(> [data-state='done'], > [data-state='idle']) {
  display: none;
}
.gk-entry-icon {
  display: flex;
}
button:has(.gk-count) {
  position: relative;
}
.gk-count {
  position: absolute;
  right: 8px;
  padding: 0 5px;
  border-radius: 8px;
  corner-shape: round;
  background: var(--dsw-alias-state-warn-primary);
  color: #000;
  font-size: 11px;
  line-height: 16px;
}
.gk-count[data-stale='true'] {
  filter: grayscale();
}
/* The sidebar is folded to its icons. */
:only-child:has(.gk-count):is(button > *) .gk-count {
  top: -2px;
  right: -4px;
}
`;var Vn=`/* As DSH draws its General settings. */
.gk-settings {
  font-size: 14px;
  line-height: 22px;
}
.gk-settings h3 {
  margin-top: 24px;
  font-size: 14px;
  font-weight: 600;
}
.gk-settings h3:first-child {
  margin-top: 0;
}
.gk-settings .gk-warning {
  margin-bottom: 6px;
}
.gk-setting {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 24px;
  padding: 16px 0;
  border-bottom: 0.5px solid var(--gk-rule);
}
.gk-label {
  display: grid;
  flex: 1 1 160px;
  gap: 4px;
  min-width: 0;
  overflow-wrap: anywhere;
}
.gk-setting small {
  line-height: 18px;
}
.gk-setting input.gk-field,
.gk-choice {
  min-height: 36px;
  padding: 0 14px;
  border-radius: var(--dsw-radius-md, 8px);
}
.gk-setting > input.gk-field {
  width: 160px;
  max-width: 100%;
}
.gk-choice {
  display: inline-flex;
  align-items: center;
  gap: 12px;
  background: var(--dsw-alias-bg-module-platform, #8881);
  color: var(--gk-text);
}
.gk-setting .gk-problem,
.gk-price {
  flex-basis: 100%;
}
.gk-price {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  gap: 6px;
}
.gk-price label {
  display: grid;
  flex: 1 1 70px;
  grid-template-columns: minmax(0, 1fr);
}
.gk-price label:first-child {
  flex: 2 1 140px;
}
.gk-settings > .gk-buttons {
  --gk-sheet: var(--dsw-alias-bg-layer-2, Canvas);
  position: sticky;
  bottom: 0;
  padding-block: 12px;
  border-top: 0.5px solid var(--gk-rule);
  background: var(--gk-sheet);
  box-shadow:
    0 24px var(--gk-sheet),
    0 52px var(--gk-sheet);
}

/* On the Plugins page, as DSH's Shell plugin: the label, a field of the whole width, and the help under it. */
[data-plugin-config] .gk-settings > .gk-buttons {
  --gk-sheet: var(--dsw-alias-bg-base);
}
[data-plugin-config] .gk-setting {
  padding-block: 12px;
  font-size: 13px;
}
[data-plugin-config] .gk-label label {
  font-weight: 500;
}
[data-plugin-config] .gk-label:has(+ .gk-field) {
  display: contents;
}
[data-plugin-config] .gk-label:has(+ .gk-field) small {
  order: 1;
}
[data-plugin-config] .gk-setting > input.gk-field {
  width: 100%;
}
`;function $n(){let e=new CSSStyleSheet;return e.replaceSync([In,_n,jn,Vn,Gn].join("")),document.adoptedStyleSheets=[...document.adoptedStyleSheets,e],()=>document.adoptedStyleSheets=document.adoptedStyleSheets.filter(t=>t!==e)}var Go=k,Vo=[];function $o(e,t){let n=()=>t.texts.settingsTitle;e.addLive({name:qe,id:"goal",order:10,priority:ge},It),e.addLive({name:"conversation.input.right",id:k},Ct),e.addLive({name:fe,id:k,order:-100},Pt),e.addLive({name:"plugins.bundle.config",key:He},ct),e.addLive({name:"settings.section",id:k,order:50,label:n},ct),hn(e)}function Ro(e){return e.connect(),document.addEventListener("visibilitychange",e.introduce),()=>{document.removeEventListener("visibilitychange",e.introduce),e.close()}}function Bo({locale:e},t){let n=()=>t.setLocale(e.getSnapshot().active);return n(),e.subscribe(n)}function Ko(e){J("the page",()=>{let t=new Fe,n=(r,s,i)=>e.inject(s,a=>{J(r,()=>i(a))});e.effect($n),n("the page's language",["locale"],r=>r.effect(()=>Bo(r,t))),n("following DSH's connection",["connection"],r=>r.effect(()=>Vt(r,s=>t.setHostUp(s)))),n("the bar",["slots"],r=>$o(new me(r.slots,t),t)),n("a bare /pause",["commandUi","remote.commands","uiConversation"],r=>xn(r,t)),Bt(e,(r,s,i)=>J("the chat's rows",()=>kn(new me(r.slots,t),s,i)));let o=r=>$t(e,r);n("the overview",["slots"],r=>An(new me(r.slots,t),t,o)),e.effect(()=>Ro(t)),e.effect(()=>Sn(t,o))})}
return module.exports}});
