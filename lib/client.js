window.__ModuleLoader__.load({id:"dsh-goalkeeper",factory(require){var module={exports:{}};
"use strict";var Sn=Object.create;var Ce=Object.defineProperty;var Cn=Object.getOwnPropertyDescriptor;var En=Object.getOwnPropertyNames;var Nn=Object.getPrototypeOf,Pn=Object.prototype.hasOwnProperty;var Tn=(e,t)=>{for(var n in t)Ce(e,n,{get:t[n],enumerable:!0})},Je=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of En(t))!Pn.call(e,s)&&s!==n&&Ce(e,s,{get:()=>t[s],enumerable:!(o=Cn(t,s))||o.enumerable});return e};var H=(e,t,n)=>(n=e!=null?Sn(Nn(e)):{},Je(t||!e||!e.__esModule?Ce(n,"default",{value:e,enumerable:!0}):n,e)),On=e=>Je(Ce({},"__esModule",{value:!0}),e);var Lo={};Tn(Lo,{apply:()=>Mo,inject:()=>Eo,name:()=>Co});module.exports=On(Lo);var Ee="dsh-goalkeeper",C="goalkeeper",oe="goalkeeper-report",Ze="goal";var g=H(require("react"),1);var B=H(require("react"),1);var N=H(require("react"),1);var X=require("react"),$e=(0,X.createContext)(null);function j(){let e=(0,X.useContext)($e);if(!e)throw new Error("a part was rendered without the channel");return e}function O(e){let t=j();return(0,X.useSyncExternalStore)(t.subscribe,()=>e(t))}var c=()=>O(e=>e.texts),v=()=>O(e=>e.status==="open");function et(e){let t=j();(0,X.useEffect)(()=>t.watch(e),[t,e])}function se(e){return et(e),O(({sessions:t})=>t.get(e)?.view)}var Dn={entries:[],calls:[]};function R(e){return et(e),O(({sessions:t})=>t.get(e)?.story??Dn)}var Ne=H(require("@deepseek-ai/dsh-client-ui-primitives"),1),{Button:tt,DisclosureRow:nt,MarkdownText:ot,Menu:st,StateDot:rt,Switch:Ve,Tooltip:at}=Ne,it=Ne.extractMarkdownPlainText;function ce(e){let t=Ne;return["Regular","16","14"].map(o=>t[`Icon${e}Outline${o}`]).find(Boolean)??(e==="Goal"?()=>null:ce("Goal"))}function D({name:e,tone:t}){let n=e==="Busy"?null:ce(e);return N.default.createElement("span",{className:"gk-icon","data-icon":e,"data-tone":t,"aria-hidden":!0},n?N.default.createElement(n,{size:14}):N.default.createElement(rt,{state:"ongoing"}))}function w({label:e,icon:t,primary:n,disabled:o,expanded:s,opensDialog:r,onClick:a}){let i={"aria-disabled":o,"aria-expanded":s,"aria-haspopup":r?"dialog":void 0,onClick:({detail:l,currentTarget:p})=>{let d=l>1&&s===void 0;!o&&!d&&a(p)}};return t?N.default.createElement(at,{label:e,side:"top",delayMs:500,portal:!0},N.default.createElement("button",{...i,type:"button",className:"gk-round","aria-label":e},N.default.createElement(D,{name:t}))):N.default.createElement(tt,{...i,variant:n?"primary":"outline",size:"sm"},e)}function Q({id:e,children:t}){return t?N.default.createElement("p",{id:e,className:"gk-problem",role:"alert"},t):null}function re({children:e}){return N.default.createElement("p",{className:"gk-warning gk-text",role:"status"},e)}function M({lines:e,className:t,children:n}){let o=c(),s=(0,N.useRef)(null),[r,a]=(0,N.useState)(!1),[i,l]=(0,N.useState)(!1);return(0,N.useLayoutEffect)(()=>{let p=s.current;if(!p?.firstElementChild)return;let d=new ResizeObserver(()=>l(p.scrollHeight>p.clientHeight+1));return d.observe(p),d.observe(p.firstElementChild),()=>d.disconnect()},[]),N.default.createElement("div",{className:t},N.default.createElement("div",{ref:s,className:"gk-clamp",style:r?void 0:{maxHeight:`${e}lh`}},N.default.createElement("div",null,n)),(i||r)&&N.default.createElement("button",{type:"button",className:"gk-link","aria-expanded":r,onClick:()=>a(!r)},r?o.showLess:o.showAll))}function ee({at:e,seconds:t}){let n=new Date(e),o=n.toDateString()===new Date().toDateString();return N.default.createElement("time",{dateTime:n.toISOString()},!o&&`${n.getMonth()+1}-${n.getDate()} `,n.toTimeString().slice(0,t?8:5))}var Ln=229;function U(e){return t=>{if(t.nativeEvent.isComposing||t.keyCode===Ln||t.shiftKey)return;let n=t.key==="Enter"||t.key==="Escape"?e[t.key]:void 0;n&&(t.preventDefault(),t.stopPropagation(),n())}}var An={held:["Pause"],interrupted:["Warning","warn"],awaiting:["Clock"],running:["Busy"],ran:["Check","good"],failed:["Warning","bad"],rejected:["Close"],skipped:["Close"],dropped:["Close"]};function Pe({call:e}){let t=c(),n=!v()&&e.state==="running",[o,s]=n?["Warning"]:An[e.state],r=n?t.offlineState:t.callStates[e.state];return B.default.createElement("div",{className:"gk-entry",role:"group","aria-label":`${t.heldCall}: ${e.name}`},B.default.createElement(D,{name:o,tone:s}),B.default.createElement("p",{className:"gk-text"},[r,e.name,e.purpose].filter(Boolean).join(" · ")),B.default.createElement("div",{className:"gk-code"},B.default.createElement(M,{lines:8,className:"gk-text"},e.text),e.output&&B.default.createElement(M,{lines:6,className:"gk-text gk-output"},e.output)))}function ae({check:{command:e,last:t}}){let n=c();return B.default.createElement("p",{className:"gk-check gk-text"},n.check," ",B.default.createElement("code",null,e)," ",B.default.createElement("span",{"data-tone":t&&!t.passed?"bad":void 0},t?.outcome??n.notRun))}var lt=require("react");var $=class{#t;#e;#n=new Map;#o=new Set;constructor(t,n){this.#t=`${C}.${t}.`,this.#e=n}subscribe=t=>(this.#o.add(t),()=>this.#o.delete(t));get(t){return this.#n.has(t)||this.#n.set(t,this.#s(t)),this.#n.get(t)}set(t,n){this.#n.set(t,n),this.#i(o=>n===void 0?o.removeItem(this.#t+t):o.setItem(this.#t+t,JSON.stringify(n)));for(let o of[...this.#o])o()}#s(t){return this.#i(n=>JSON.parse(n.getItem(this.#t+t)??"null")??void 0)}#i(t){try{return this.#e&&t(window[this.#e])}catch{return}}},ie=e=>new $(`draft.${e}`,"sessionStorage");function _(e,t){return[(0,lt.useSyncExternalStore)(e.subscribe,()=>e.get(t)),n=>e.set(t,n)]}var I=H(require("react"),1);var Hn={pause:["Pause",{verb:"pause"}],resume:["Play",{verb:"resume"}],cancel:["Close",{verb:"cancel"}],pauseGoal:["Pause",{verb:"pause"}],resumeGoal:["Play",{verb:"resume",goal:!0}],clear:["Trash",{verb:"clear"}]},te=new $("panel");function Te(e){let t=j();return(n,{opener:o,goalId:s})=>{te.set(e,void 0),t.ask({type:"act",sessionId:e,goalId:s,action:n}).then(({text:r})=>r&&te.set(e,{kind:"notice",text:r,opener:o,goalId:s}))}}function ue({sessionId:e,view:t,verb:n}){let o=c(),s=v(),r=Te(e),[a,i]=Hn[n],l=t?.actions[n],p=n==="clear"?n:typeof l=="object"?"choose":null,d=h=>{let f={opener:h,goalId:t?.goal?.id??null};p?te.set(e,{kind:p,verb:n,...f}):r(i,f)};return I.default.createElement(w,{icon:a,label:o.verbs[n],disabled:!s||!l,opensDialog:p!==null,onClick:d})}var dt=e=>_(te,e)[0]!==void 0;function Oe({sessionId:e,view:t}){let n=c(),o=v(),s=Te(e),[r,a]=_(te,e),i=(0,I.useRef)(null),l=r?.kind==="choose"?t.actions[r.verb]:void 0,p=typeof l=="boolean";(0,I.useEffect)(()=>{p?te.set(e,void 0):i.current?.focus()},[e,r,p]);let d=t.goal?.state==="paused",h=(0,I.useRef)(d);if((0,I.useEffect)(()=>{h.current&&!d&&r?.kind==="notice"&&te.set(e,void 0),h.current=d},[e,r,d]),!r||p)return null;let f=()=>{a(void 0),r.opener.focus()},k=(L,z,K)=>I.default.createElement(w,{label:L,primary:K,disabled:!o,onClick:()=>{s(z,r),r.opener.focus()}}),V=r.kind==="choose"&&r.verb==="resumeGoal";return I.default.createElement("div",{ref:i,className:"gk-card gk-panel",role:"dialog","aria-label":n.panels[r.kind],tabIndex:-1,onKeyDown:U({Escape:f})},I.default.createElement("div",{className:"gk-scroll"},r.kind==="notice"&&I.default.createElement("p",{className:"gk-text",role:"alert"},r.text),r.kind==="clear"&&I.default.createElement("p",null,n.clearQuestion),l?.choose.map(L=>I.default.createElement(Pe,{key:L.id,call:L}))),I.default.createElement("div",{className:"gk-buttons"},I.default.createElement(w,{label:n.leave[r.kind],onClick:f}),r.kind==="clear"&&k(n.clear,{verb:"clear"},!0),l&&k(n.skip,{verb:"resume",choice:"skip",goal:V}),l&&k(n.rerun,{verb:"resume",choice:"rerun",goal:V},!0)))}var G=H(require("react"),1);var De=H(require("react"),1);var me={running:["Busy"],waiting:["Clock"],paused:["Pause"],blocked:["Warning","bad"],abandoned:["Close"],complete:["Check","good"]},Me=({state:e})=>e==="complete"||e==="abandoned";function ge({goal:e,pausing:t,live:n}){let o=c(),s=v(),[r,a]=s?me[e?.state??"paused"]:["Warning","warn"],i=t?o.pausing:e?.stateLabel??o.paused;return De.default.createElement("span",{className:"gk-standing",role:n?"status":void 0},De.default.createElement(D,{name:r,tone:a}),s?i:o.offlineState,s&&e?.needsPerson&&De.default.createElement("span",{className:"gk-badge"},o.needsYou))}var We=new $("covered"),Ke=e=>_(We,e)[0]===!0;function pt({sessionId:e}){let t=se(e);return G.default.createElement(G.default.Fragment,null,["pause","resume","cancel"].map(n=>G.default.createElement(ue,{key:n,sessionId:e,view:t,verb:n})))}function _n({sessionId:e}){let t=c(),n=(0,G.useRef)(null);return(0,G.useLayoutEffect)(()=>{let o=n.current;if(!o)return;let s=()=>We.set(e,o.offsetWidth===0),r=new ResizeObserver(s);return r.observe(o),s(),()=>{r.disconnect(),We.set(e,void 0)}},[e]),G.default.createElement("div",{ref:n,className:"gk gk-toolbar",role:"group","aria-label":t.toolbar},G.default.createElement(pt,{sessionId:e}))}function ct({sessionId:e,useSession:t}){let n=se(e),o=t(a=>a.blank),s=t(a=>!!a.subagent);return(!o||n!==void 0&&n.task!=="idle")&&!s?G.default.createElement(_n,{sessionId:e}):null}function ut({sessionId:e}){let t=c(),n=se(e),o=Ke(e);if(!n)return null;let s=n.goal&&!Me(n.goal)?n.goal:null,r=s!==null||n.pausedChat!==null;return!r&&!o?null:G.default.createElement("div",{className:"gk gk-header",role:"group","aria-label":t.header,title:s?.why??void 0},r&&G.default.createElement(ge,{goal:n.pausedChat?null:s,pausing:n.task==="pausing",live:!0}),o&&G.default.createElement(pt,{sessionId:e}),o&&G.default.createElement(Oe,{sessionId:e,view:n}))}var m=H(require("react"),1);function fe({title:e,children:t}){return m.default.createElement("div",{role:"group","aria-label":e},m.default.createElement("h4",null,e),t)}function In({sessionId:e,goalId:t,goal:n}){let o=j(),s=c(),r=v(),[a,i]=(0,m.useState)(),l=n?.objectiveCut===!1;return(0,m.useEffect)(()=>{i(void 0),l||o.ask({type:"objective",sessionId:e,goalId:t}).then(({ok:p,text:d})=>p&&i(d))},[o,e,t,l,n?.revision,r]),m.default.createElement(fe,{title:s.objective},m.default.createElement(M,{lines:6,className:"gk-text"},a??n?.objective))}function jn({goal:{runs:e,moreRuns:t,jobs:n,check:o,facts:s,meters:r}}){let a=c(),i=v()?"Busy":"Warning";return m.default.createElement(m.default.Fragment,null,r.tokens?.note&&m.default.createElement(fe,{title:a.meters.tokens},m.default.createElement("p",null,r.tokens.used," ",m.default.createElement("small",null,r.tokens.note))),e.length>0&&m.default.createElement(fe,{title:a.subagents},m.default.createElement("ul",null,e.map(l=>m.default.createElement("li",{key:l.id,className:"gk-item"},m.default.createElement(D,{name:l.running?i:"Check"}),m.default.createElement("span",{className:"gk-line"},l.label),m.default.createElement("small",null,l.state))),t>0&&m.default.createElement("li",null,m.default.createElement("small",null,a.more(t))))),n.length>0&&m.default.createElement(fe,{title:a.jobs},m.default.createElement("ul",null,n.map(l=>m.default.createElement("li",{key:l.id,className:"gk-item"},m.default.createElement(D,{name:i}),m.default.createElement("span",{className:"gk-line"},l.label))))),s.map(l=>m.default.createElement(M,{key:l,lines:4,className:"gk-text"},l)),o&&m.default.createElement("div",null,m.default.createElement(ae,{check:o}),o.last?.output&&m.default.createElement(M,{lines:8,className:"gk-code gk-text"},o.last.output)))}function Le({children:e,...t}){let n=c(),o=R(t.sessionId).entries.filter(({goalId:s})=>s===t.goalId);return m.default.createElement("div",{className:"gk-details",role:"group","aria-label":n.details},m.default.createElement(In,{...t}),e,t.goal&&m.default.createElement(jn,{goal:t.goal}),m.default.createElement(fe,{title:n.timeline},m.default.createElement("ol",{className:"gk-timeline",reversed:!0},o.map(({at:s,text:r,detail:a},i)=>m.default.createElement("li",{key:i},m.default.createElement(ee,{at:s,seconds:!0}),m.default.createElement(M,{lines:3,className:"gk-text"},r," ",m.default.createElement("small",null,a)))).reverse())))}var x=H(require("react"),1);var le=ie("objective"),mt=e=>_(le,e)[0]!==void 0,gt=e=>e.changed?{...e,open:!1}:void 0;function ft({sessionId:e,goal:t}){let n=j(),o=c(),s=v(),[r,a]=_(le,e),i=async()=>{if(r)return a(r.open?gt(r):{...r,open:!0});let{ok:l,text:p}=t.objectiveCut?await n.ask({type:"objective",sessionId:e,goalId:t.id}):{ok:!0,text:t.objective};l&&a({goalId:t.id,revision:t.revision,text:p,changed:!1,open:!0})};return x.default.createElement(w,{icon:"Edit",label:o.editGoal,disabled:!s&&!r,expanded:r?.open??!1,onClick:()=>{i()}})}function Gn({sessionId:e,view:t,draft:n}){let o=j(),s=c(),r=v(),a=(0,x.useId)(),i=(0,x.useRef)(null),[l,p]=(0,x.useState)("");(0,x.useEffect)(()=>{let T=i.current;T?.focus(),T?.setSelectionRange(T.value.length,T.value.length),T?.scrollTo(0,T.scrollHeight)},[]);let d=T=>{i.current?.closest(".gk-dock")?.querySelector("button:has([data-icon=Edit])")?.focus(),le.set(e,T)},h=n.text.trim()==="",f=(T,A)=>{h||o.ask({type:"act",sessionId:e,goalId:T,action:A}).then(({ok:ne,text:wn})=>{p(wn),ne&&le.get(e)?.text===n.text&&d(void 0)})},k=(T,A)=>f(T,{verb:"edit",objective:n.text,revision:A}),V=()=>k(n.goalId,n.revision),L=t?.actions.edit?t.goal:null,z=t!==void 0&&!L,K=L&&(L.id!==n.goalId||L.revision!==n.revision)?L:null,[u,q]=z?[s.startAsNew,()=>f(t.goal?.id??null,{verb:"start",objective:n.text})]:K?[s.overwrite,()=>k(K.id,K.revision)]:[s.save,V];return x.default.createElement("div",{className:"gk-card gk-panel",onKeyDown:U({Escape:()=>d(gt(n))})},x.default.createElement("div",{className:"gk-scroll"},z&&x.default.createElement("p",{role:"status"},s.draftOrphaned),K&&x.default.createElement(M,{lines:2,className:"gk-text"},x.default.createElement("span",{role:"status"},s.draftOvertaken)," ",x.default.createElement("q",null,K.objective)),x.default.createElement("textarea",{ref:i,className:"gk-field",rows:3,"aria-label":s.objective,"aria-describedby":a,value:n.text,onChange:({target:T})=>le.set(e,{...n,text:T.value,changed:!0}),onKeyDown:U({Enter:V})})),x.default.createElement(Q,null,l),x.default.createElement("div",{className:"gk-buttons"},x.default.createElement("span",{id:a,className:"gk-hint"},!z&&!K&&s.editHint),x.default.createElement(w,{label:s.discard,onClick:()=>d(void 0)}),x.default.createElement(w,{label:u,primary:!0,disabled:h||!r,onClick:q})))}function ht({sessionId:e,view:t}){let n=c(),[o,s]=_(le,e);return o?o.open?x.default.createElement(Gn,{sessionId:e,view:t,draft:o}):x.default.createElement("div",{className:"gk-card gk-panel"},x.default.createElement("div",{className:"gk-buttons"},x.default.createElement("span",{className:"gk-hint gk-line"},n.unsavedDraft," ",o.text.slice(0,300)),x.default.createElement(w,{label:n.discard,onClick:()=>s(void 0)}),x.default.createElement(w,{label:n.keepEditing,onClick:()=>s({...o,open:!0})}))):null}var J=H(require("react"),1);function kt({sessionId:e,view:t}){let n=c(),o=v(),s=Te(e),r=t.goal?.id??null;return J.default.createElement("div",{role:"group","aria-label":n.queue},J.default.createElement("h4",null,n.queue),J.default.createElement("ol",null,t.queue.map(({title:a,options:i},l)=>J.default.createElement("li",{key:l,className:"gk-item"},J.default.createElement("small",null,l+1),J.default.createElement("span",{className:"gk-line gk-objective",title:i??void 0},a),J.default.createElement(w,{icon:"Trash",label:n.dropQueued(a),disabled:!o,onClick:p=>s({verb:"queue-drop",position:l+1,title:a},{opener:p,goalId:r})})))))}var F=H(require("react"),1);var $n=ie("limits");function yt({sessionId:e,goalId:t,offers:n}){let o=j(),s=c(),r=v(),[a,i]=_($n,`${e} ${t}`),[l,p]=(0,F.useState)(""),d=Object.fromEntries(n.map(({option:f,value:k})=>[f,a?.[f]??k])),h=()=>{o.ask({type:"act",sessionId:e,goalId:t,action:{verb:"raise",limits:d}}).then(({ok:f,text:k})=>{p(k),f&&i(void 0)})};return F.default.createElement("div",null,F.default.createElement("div",{className:"gk-raise"},n.map(({option:f})=>F.default.createElement("label",{key:f},s.newLimit[f],F.default.createElement("input",{className:"gk-field",value:d[f],onChange:({target:k})=>i({...a,[f]:k.value}),onKeyDown:U({Enter:h})}))),F.default.createElement(w,{label:s.raise,primary:!0,disabled:!r,onClick:h})),F.default.createElement(Q,null,l))}var Vn=.8,xt=new $("dismissed","localStorage"),bt=({id:e,state:t})=>`${e} ${t}`;function Wn({label:e,meter:{used:t,limit:n,share:o,note:s}}){let r=n===null?t:`${t} / ${n}`;return g.default.createElement("span",{className:"gk-gauge",title:s??void 0},e," ",g.default.createElement("b",null,r),o!==null&&g.default.createElement("span",{className:"gk-track",role:"meter","aria-label":e,"aria-valuenow":Math.round(o*100),"aria-valuetext":r,"data-tone":o>=1?"bad":o>=Vn?"warn":void 0},g.default.createElement("span",{style:{width:`${o*100}%`}})))}function Kn({sessionId:e,view:t,goal:n}){let o=c(),s=v(),[r,a]=(0,g.useState)(!1),{actions:i}=t,l=Me(n),p=i.resumeGoal?"resumeGoal":i.pauseGoal&&"pauseGoal";return g.default.createElement("section",{className:"gk-card","aria-label":o.goal},g.default.createElement("div",{className:"gk-head"},g.default.createElement(ge,{goal:n,pausing:t.task==="pausing"&&!t.pausedChat}),g.default.createElement("span",{className:"gk-objective gk-line",title:n.objective},n.objective),g.default.createElement("div",{className:"gk-actions"},p&&g.default.createElement(ue,{sessionId:e,view:t,verb:p}),i.edit&&g.default.createElement(ft,{sessionId:e,goal:n}),i.clear&&!l&&g.default.createElement(ue,{sessionId:e,view:t,verb:"clear"}),g.default.createElement(w,{icon:"ChevronDown",label:o.details,expanded:r,onClick:()=>a(!r)}),l&&g.default.createElement(w,{icon:"Close",label:o.dismiss,onClick:()=>xt.set(e,bt(n))}))),g.default.createElement("div",{className:"gk-scroll gk-body",tabIndex:r?0:void 0,hidden:l&&!r},s&&n.why&&g.default.createElement(M,{lines:3,className:"gk-why gk-text"},n.why," ",g.default.createElement("span",null,n.reason)),!s&&g.default.createElement("p",{className:"gk-why"},o.lastKnown(n.stateLabel)),n.progress&&g.default.createElement("p",{className:"gk-progress gk-line",title:n.progress},it(n.progress)),n.check?.last?.passed===!1&&!r&&g.default.createElement(ae,{check:n.check}),g.default.createElement("div",{className:"gk-gauges"},Object.entries(n.meters).map(([d,h])=>g.default.createElement(Wn,{key:d,label:o.meters[d],meter:h})),t.queue.length>0&&g.default.createElement("span",null,o.queued(t.queue.length))),i.raise.length>0&&g.default.createElement(yt,{sessionId:e,goalId:n.id,offers:i.raise}),r&&g.default.createElement(Le,{sessionId:e,goalId:n.id,goal:n},t.queue.length>0&&g.default.createElement(kt,{sessionId:e,view:t}))))}function Bn({view:e,calls:t}){let n=c();return g.default.createElement("section",{className:"gk-card gk-paused","aria-label":n.pausedTask},g.default.createElement(ge,{goal:null,pausing:e.task==="pausing"}),g.default.createElement("span",{className:"gk-objective"},n.pausedHint(t)))}function vt({sessionId:e}){let t=c(),n=v(),o=se(e),s=Ke(e),r=mt(e),a=dt(e),[i]=_(xt,e),l=O(({setup:k})=>k?.warnings)??[],d=o?.goal&&(o.goal.bygone||i===bt(o.goal))?null:o?.goal,h=!!(d??o?.pausedChat)||r||a,f=[...l,o?.warning,h&&!n&&t.offline].filter(k=>typeof k=="string");return!h&&f.length===0?null:g.default.createElement("div",{className:"gk gk-dock"},f.map(k=>g.default.createElement(re,{key:k},k)),o&&d&&g.default.createElement(Kn,{sessionId:e,view:o,goal:d}),g.default.createElement(ht,{sessionId:e,view:o}),o?.pausedChat&&g.default.createElement(Bn,{view:o,calls:o.pausedChat.calls}),o&&!s&&g.default.createElement(Oe,{sessionId:e,view:o}))}var wt="goalkeeper/channel";var he=(e=[])=>e.map(t=>t.text??"").join("");function zn(e){return new URL(wt,e).href.replace(/^http/,"ws")}function St(){let e=globalThis.__DSH_TRANSPORT__,t=zn(e?.streamBaseUrl??document.baseURI);return e?.createWebSocket?.(t)??new WebSocket(t)}function Ct(e,t){let n=e.get("connection"),o=n.generation??n.hostDescription,s=()=>t(o.getSnapshot()!==void 0);return s(),o.subscribe(s)}function Et(e,t){let n=e.get("uiWorkspace");n?n.openSession(t):e.get("sessions").open(t)}function qn(e=""){try{return{...JSON.parse(e)}}catch{return{}}}function Nt(e){let t=e.kind==="tool-result",{action:n,objective:o,reason:s}=qn(t?e.call?.argsRaw:e.argsRaw),r=a=>typeof a=="string"?a.trim():"";return{state:t?e.isError?"refused":"done":"running",action:r(n).toLowerCase(),objective:r(o),reason:r(s),result:he(e.content)}}function Ae(e,t){return t?.kind===`plugin:${e}`||t?.kind==="plugin"&&t.plugin===e}function Pt(e,t){e.inject(["slots","conversationEvents"],n=>t(n,n.get("conversationEvents"),!1)),e.inject(["slots","uiConversation"],n=>t(n,n.get("uiConversation").events,!0))}var Rn={roundLimitMode:["Round limit","Who limits a goal's rounds. Your own --rounds always wins."],roundLimit:["Fixed number of rounds","Applies when the round limit is fixed."],tokenLimit:["Token budget","For new goals, subagents included, such as 500k. 0 is none."],timeLimitMinutes:["Time limit (minutes)","For new goals, waits included. 0 is none."],costLimit:["Cost limit","For new goals, cache reads included. It needs prices. 0 is none."],currency:["Currency","Of the prices and the cost limit, such as USD or CNY."],prices:["Prices","Per million tokens, for each model that you use."],review:["Review completions","For new goals: a read-only subagent judges the work first."],reviewModel:["Reviewer model","Empty uses the session's model."],unattended:["Go on after a restart","For new goals: they resume by themselves when DSH starts."],reportNudges:["Nudges after a report","When a turn ends on a report alone, at most this many a turn. 0 is off."],stallRounds:["Patience without progress","In rounds. A goal that repeats itself is nudged, then stopped. 0 is off."],questionTimeoutSeconds:["Question timeout (seconds)","The agent then carries on, and you can still answer. -1 is never."],checkInMinutes:["First check-in (minutes)","When to look in on a subagent or job that has not ended. Doubles each time."],checkTimeoutSeconds:["Check timeout (seconds)","How long the --check command may run."],pauseMode:["Pause mode","What the pause button and a bare /pause do to running tools."],safeReasoning:["Reply during a safe pause","What happens to a reply that the model is still writing."],progressReports:["Ask for progress reports","They cost no extra request and wait for nobody."],everyNSteps:["Steps between reports","Counted across a goal's rounds."],maxReportsPerTurn:["Most reports in a turn","0 is unlimited."],progressPrompt:["Report prompt","Empty uses the built-in one. It may use {{step}}, {{every}} and {{turn}}."],showPromptInChat:["Show the prompt in the chat","The reports themselves are always shown."],mainAgentOnly:["Main agent only","Ask subagents for no reports."],language:["Language","Of this plugin's replies and controls."]},Un={roundLimitMode:"Limits",review:"Completion",unattended:"Waiting",pauseMode:"Pausing",progressReports:"Progress reports",language:"Display"},Fn={agent:"Set by the agent",unlimited:"Unlimited",fixed:"Fixed",safe:"Safe: let them finish",force:"Force: cut them",wait:"Let it finish",stop:"Cut it",auto:"As DSH",en:"English",zh:"中文"},Yn={complete:"Goal complete",abandoned:"Goal abandoned",paused:"Paused for you",blocked:"Goal blocked"},Xn={"message.turnProcess.worked":"Worked","message.turnProcess.took":"Worked for "},Tt={goal:"Goal",objective:"Objective",meters:{rounds:"Round",tokens:"Tokens",time:"Time",cost:"Cost"},needsYou:"Needs you",paused:"Paused",pausing:"Pausing…",pausedTask:"Paused task",pausedHint:e=>e===0?"Resume, or send a message to go on from there.":`Resume to go on. A new message would drop ${e===1?"the held call":`the ${e} held calls`}.`,toolbar:"Task controls",header:"Task state",showAll:"Show all",showLess:"Show less",verbs:{pause:"Pause task",resume:"Resume task",cancel:"Cancel task",pauseGoal:"Pause goal",resumeGoal:"Resume goal",clear:"Clear goal"},dismiss:"Dismiss",panels:{choose:"How to resume",clear:"Clear goal",notice:"Notice"},leave:{choose:"Stay paused",clear:"Keep",notice:"OK"},rerun:"Rerun and resume",skip:"Skip and resume",clearQuestion:"Clear this goal? It stays in /goal history, but cannot be resumed.",clear:"Clear",newLimit:{rounds:"New round limit",tokens:"New token limit",time:"New time limit",cost:"New cost limit"},raise:"Raise and resume",editGoal:"Edit goal",editHint:"Enter saves. Shift+Enter adds a line.",save:"Save",discard:"Discard",unsavedDraft:"Not saved:",keepEditing:"Keep editing",draftOrphaned:"The goal ended while you were editing it.",startAsNew:"Start as a new goal",draftOvertaken:"The goal was changed while you were editing it. It now reads:",overwrite:"Replace it with mine",details:"Details",subagents:"Subagents",jobs:"Background jobs",more:e=>`and ${e} more`,check:"Check",notRun:"not run yet",queue:"Queue",queued:e=>`${e} queued`,dropQueued:e=>`Remove from the queue: ${e}`,timeline:"Timeline",heldCall:"Held call",callStates:{held:"Held, not run yet",interrupted:"Interrupted, and may have had partial effects",awaiting:"Waiting for you",running:"Running",ran:"Ran",failed:"Failed",rejected:"Rejected, not run",skipped:"Skipped",dropped:"Dropped, and will not run"},cards:Yn,turnHeadings:Xn,report:"Progress report",markdown:{code:{copyLabel:"Copy",copiedLabel:"Copied",toolbarLabels:{codeLabel:"Code",wrapLabel:"Wrap lines",unwrapLabel:"Do not wrap lines"}},footnotes:"Footnotes"},calls:new Map([["get","Read goal"],["set","Set goal"],["pause","Paused goal"],["resume","Resumed goal"],["complete","Completed goal"],["abandon","Abandoned goal"],["wait","Wait"],["ack","Read result"]]),refused:"Goal call refused",reportPrompt:"Progress prompt",offline:"Not connected to DSH. Reconnecting…",offlineState:"Offline",lastKnown:e=>`Last heard: ${e}. That may have changed.`,unanswered:"The connection dropped before DSH answered, so this may not have been done.",tooLong:"That is far too long to send. Put the detail in a file and refer to it.",settingsTitle:"Goals",settings:Rn,headings:Un,choices:Fn,notifications:"Notifications",notificationsHelp:"One when a goal ends or needs you, unless you are looking at its session.",permissions:{default:"Allow",granted:"Allowed",denied:"Blocked in this browser",unsupported:"Not available here"},priceColumns:{model:"Model id",input:"Input",cacheRead:"Cache read",cacheWrite:"Cache write",output:"Output"},addPrice:"Add a model",removePrice:"Remove this model",defaults:"Use defaults",saved:"Saved.",unsaved:"Not saved yet.",notSaved:"Nothing was saved. Correct the marked fields.",loopbackOnly:"DSH shows and changes settings only on a page opened at localhost."};var He={goal:"目标",objective:"目标内容",meters:{rounds:"轮数",tokens:"Token",time:"用时",cost:"费用"},needsYou:"需要你",paused:"已暂停",pausing:"正在暂停…",pausedTask:"已暂停的任务",pausedHint:e=>e===0?"点击继续，或发送消息接着做。":`点击继续即可接着做。发送新消息会丢弃 ${e} 个搁置的调用。`,toolbar:"任务控制",header:"任务状态",showAll:"展开全部",showLess:"收起",verbs:{pause:"暂停任务",resume:"继续任务",cancel:"取消任务",pauseGoal:"暂停目标",resumeGoal:"继续目标",clear:"清除目标"},dismiss:"关闭",panels:{choose:"如何继续",clear:"清除目标",notice:"提示"},leave:{choose:"保持暂停",clear:"保留",notice:"知道了"},rerun:"重新执行并继续",skip:"跳过并继续",clearQuestion:"清除这个目标？它会留在 /goal 历史 中，但无法再继续。",clear:"清除",newLimit:{rounds:"新的轮数上限",tokens:"新的 Token 上限",time:"新的时间上限",cost:"新的费用上限"},raise:"调高并继续",editGoal:"编辑目标",editHint:"Enter 保存，Shift+Enter 换行。",save:"保存",discard:"放弃修改",unsavedDraft:"尚未保存：",keepEditing:"继续编辑",draftOrphaned:"你编辑期间，目标已经结束。",startAsNew:"作为新目标开始",draftOvertaken:"你编辑期间，目标已被修改。现在的内容是：",overwrite:"用我的替换",details:"详情",subagents:"子智能体",jobs:"后台任务",more:e=>`另有 ${e} 个`,check:"检查命令",notRun:"尚未运行",queue:"队列",queued:e=>`${e} 个排队中`,dropQueued:e=>`从队列中移除：${e}`,timeline:"时间线",heldCall:"搁置的调用",callStates:{held:"已搁置，尚未执行",interrupted:"已被中断，可能已产生部分效果",awaiting:"等你处理",running:"正在执行",ran:"已执行",failed:"执行失败",rejected:"已拒绝，未执行",skipped:"已跳过",dropped:"已丢弃，不再执行"},cards:{complete:"目标已完成",abandoned:"目标已放弃",paused:"已暂停，等你处理",blocked:"目标受阻"},turnHeadings:{"message.turnProcess.worked":"已处理","message.turnProcess.took":"本轮用时 "},report:"进度汇报",markdown:{code:{copyLabel:"复制",copiedLabel:"已复制",toolbarLabels:{codeLabel:"代码",wrapLabel:"自动换行",unwrapLabel:"取消换行"}},footnotes:"脚注"},calls:new Map([["get","查看目标"],["set","设定目标"],["pause","暂停目标"],["resume","继续目标"],["complete","完成目标"],["abandon","放弃目标"],["wait","等待"],["ack","读取结果"]]),refused:"目标操作被拒绝",reportPrompt:"进度提示词",offline:"与 DSH 的连接已断开，正在重连…",offlineState:"未连接",lastKnown:e=>`断开前的状态：${e}。现在可能已经改变。`,unanswered:"DSH 答复之前连接已断开，这项操作可能没有生效。",tooLong:"内容太长，无法发送。请把细节写进文件，再在这里引用。",settingsTitle:"目标",settings:{roundLimitMode:["轮数上限","由谁限制目标的轮数。你给出的 --rounds 始终优先。"],roundLimit:["固定轮数","轮数上限为“固定”时生效。"],tokenLimit:["Token 预算","用于新目标，含子智能体，例如 50万。0 表示不限。"],timeLimitMinutes:["时间上限（分钟）","用于新目标，含等待时间。0 表示不限。"],costLimit:["费用上限","用于新目标，含缓存读取，需要先设置价格。0 表示不限。"],currency:["货币","价格和费用上限所用的货币，例如 CNY 或 USD。"],prices:["价格","所用各模型每百万 Token 的价格。"],review:["完成前评审","用于新目标：先由只读的子智能体评判成果。"],reviewModel:["评审模型","留空则使用会话的模型。"],unattended:["重启后自动继续","用于新目标：DSH 启动后自行继续。"],reportNudges:["汇报后的催促次数","回合仅以汇报结束时，每回合最多催促几次。0 表示关闭。"],stallRounds:["无进展时的耐心","以轮计。目标原地打转时先提醒，再停止。0 表示关闭。"],questionTimeoutSeconds:["提问超时（秒）","超时后智能体先做别的，你仍可回答。-1 表示一直等。"],checkInMinutes:["首次回看（分钟）","子智能体或后台任务迟迟不结束时，多久后回看一次。间隔逐次加倍。"],checkTimeoutSeconds:["检查超时（秒）","--check 命令最多运行多久。"],pauseMode:["暂停方式","暂停按钮和不带参数的 /pause 如何对待运行中的工具。"],safeReasoning:["安全暂停时的回复","如何对待模型尚未写完的回复。"],progressReports:["定期汇报进度","不增加请求，也不等待任何人。"],everyNSteps:["汇报间隔（步）","在目标的各轮之间累计。"],maxReportsPerTurn:["每回合最多汇报次数","0 表示不限。"],progressPrompt:["汇报提示词","留空则使用内置提示词。可用 {{step}}、{{every}} 和 {{turn}}。"],showPromptInChat:["在对话中显示提示词","汇报本身始终显示。"],mainAgentOnly:["仅限主智能体","不要求子智能体汇报。"],language:["语言","本插件的回复和控件所用的语言。"]},headings:{roundLimitMode:"上限",review:"完成",unattended:"等待",pauseMode:"暂停",progressReports:"进度汇报",language:"显示"},choices:{agent:"由智能体决定",unlimited:"不限",fixed:"固定",safe:"安全：等它们结束",force:"强制：立即中断",wait:"等它写完",stop:"立即中断",auto:"跟随 DSH",en:"English",zh:"中文"},notifications:"通知",notificationsHelp:"目标结束或需要你处理时通知一次；正在查看该会话时不通知。",permissions:{default:"允许",granted:"已允许",denied:"已被浏览器禁止",unsupported:"此处不可用"},priceColumns:{model:"模型 id",input:"输入",cacheRead:"缓存读取",cacheWrite:"缓存写入",output:"输出"},addPrice:"添加模型",removePrice:"移除此模型",defaults:"使用默认值",saved:"已保存。",unsaved:"尚未保存。",notSaved:"未保存任何内容，请先修正标出的项。",loopbackOnly:"只有通过 localhost 打开的页面才能查看和修改 DSH 的设置。"};var Ot=e=>e.startsWith("zh")?He:Tt;var Jn=250,Zn=3e4,eo=5,_e=class{status="absent";setup;sessions=new Map;overview;#t=navigator.language;#e;#n;#o=0;#s=!1;#i=0;#l=new Map;#r=new Map;#d=new Set;get texts(){return Ot(this.setup?.language??this.#t)}subscribe=t=>(this.#d.add(t),()=>this.#d.delete(t));introduce=()=>{let t=[...this.#l.keys()];if(this.status==="open")for(let n of this.sessions.keys())t.includes(n)||this.sessions.delete(n);this.#u({type:"page",locale:this.#t,zone:new Intl.DateTimeFormat().resolvedOptions().timeZone,sessions:t,hidden:document.hidden})};setLocale(t){t!==this.#t&&(this.#t=t,this.introduce())}setHostUp(t){t!==this.#s&&(this.#s=t,this.#o=0,t?this.connect():this.#p())}watch(t){let n=o=>{let s=this.#l.get(t)??0;s+o===0?this.#l.delete(t):this.#l.set(t,s+o),(s===0||s+o===0)&&this.introduce()};return n(1),()=>n(-1)}ask(t){return new Promise(n=>{let o={...t,id:++this.#i};JSON.stringify(o).length>1e6?n({ok:!1,text:this.texts.tooLong}):this.#u(o)?this.#r.set(o.id,n):n({ok:!1,text:this.texts.offline})})}connect(){if(this.#e)return;clearTimeout(this.#n);let t=this.#e=St();t.onopen=this.introduce,t.onmessage=({data:n})=>this.#m(JSON.parse(n)),t.onclose=()=>this.#p()}close(){clearTimeout(this.#n),this.#e&&(this.#e.onclose=this.#e.onmessage=null),this.#e?.close(),this.#e=void 0;let t=this.#s&&this.#o>=eo;this.status!=="absent"&&(this.status=t?"absent":"lost");for(let n of this.#r.values())n({ok:!1,text:this.texts.unanswered});this.#r.clear(),this.#a()}#p(){this.close();let t=Math.min(Zn,Jn*2**this.#o++);this.#n=window.setTimeout(()=>this.connect(),t)}#c(t){let n=this.sessions.get(t)??{};return this.sessions.set(t,n),n}#u(t){return this.#e?.readyState!==WebSocket.OPEN?!1:(this.#e.send(JSON.stringify(t)),!0)}#m(t){switch(t.type){case"setup":return this.setup=t.setup,this.status="open",this.#o=0,this.#a();case"view":return this.#c(t.sessionId).view=t.view,this.#a();case"story":{let n=this.#c(t.sessionId);n[t.part]=t.story;let o=[n.past,n.present].filter(s=>s!==void 0);return n.story={entries:o.flatMap(({entries:s})=>s),calls:o.flatMap(({calls:s})=>s)},this.#a()}case"overview":return this.overview=t.overview,this.#a();case"answer":this.#r.get(t.id)?.(t.answer),this.#r.delete(t.id)}}#a(){for(let t of[...this.#d])t()}};var de=H(require("react"),1);var P=H(require("react"),1);var ke=P.default.createElement("span",{className:"gk-gone",hidden:!0});function Be({text:e}){return P.default.createElement("div",{className:"gk-markdown"},P.default.createElement(ot,{text:e,labels:c().markdown}))}function Dt({title:e,summary:t,body:n}){let[o,s]=(0,P.useState)(!1);return P.default.createElement(nt,{icon:P.default.createElement(D,{name:"Goal"}),title:e,open:o,expandable:n!=="",expandOnRowClick:!0,onToggle:()=>s(!o),collapsedContent:t&&P.default.createElement("span",{className:"gk-summary gk-line"},t.slice(0,300))},P.default.createElement("div",{className:"gk"},P.default.createElement(M,{lines:12,className:"gk-code gk-text"},n)))}function Mt({block:e}){let t=c(),{state:n,action:o,objective:s,reason:r,result:a}=Nt(e),i={running:t.goal,refused:t.refused,done:t.calls.get(o)??t.goal}[n];return P.default.createElement(Dt,{title:i,summary:n==="refused"?"":s||r||a,body:[s,r,a].filter(Boolean).join(`

`)})}function ze({node:{outcome:e}}){let t=e?.kind==="error";return P.default.createElement("div",{className:"gk gk-entry gk-reply","data-tone":t?"bad":void 0},P.default.createElement(D,{name:e?t?"Warning":"Api":"Busy",tone:t?"bad":void 0}),P.default.createElement(M,{lines:30,className:"gk-text"},e?.text))}function Lt({node:{data:e}}){return P.default.createElement("div",{className:"gk gk-story"},P.default.createElement(M,{lines:12,className:"gk-bubble gk-text"},"/",e.name,e.args?.trimEnd()),P.default.createElement(ze,{node:e}))}function At({node:{data:e}}){let t=c();return O(({setup:o})=>o?.showPromptInChat)?P.default.createElement(Dt,{title:t.reportPrompt,summary:e.text,body:e.text}):ke}function Ht({node:{data:e}}){return P.default.createElement("div",{className:"gk gk-entry",role:"note","aria-label":c().report},P.default.createElement(D,{name:"Goal"}),P.default.createElement(Be,{text:e.text}))}function _t({sessionId:e}){let{calls:t,entries:n}=R(e),o=[...t.map(({id:a})=>a),...n.flatMap(({callId:a})=>a??[])];if(o.length===0)return null;let s=o.map(a=>`[data-chat-call-id="${CSS.escape(a)}"]`).join(),r=`[data-chat-call-id]:not(${s}),[data-chat-group-part]`;return de.default.createElement("style",null,`:is([data-chat-flow-kind],[data-chat-group-key]):has(${s}):not(:has(${r})){display:none}`)}function It({Host:e,...t}){let n=R(t.sessionId).calls.find(({id:o})=>o===t.callId);return n?de.default.createElement("span",{className:"gk-text"},n.text):de.default.createElement(e,{...t})}function jt({Host:e,...t}){let n=c(),{entries:o}=R(t.sessionId),{turn:s}=t.node.data,r=o.filter(({place:d})=>d?.turn===s),a=r.some(({kind:d})=>d==="complete"),l=t.node.location.turn?.end?.data.reason.kind==="blocked"||r.length>0;return de.default.createElement(e,{...t,t:l&&!a?(d,h)=>n.turnHeadings[d]??t.t(d,h):t.t})}function Gt({Host:e,...t}){return Ae(oe,t.node.data.source)?ke:de.default.createElement(e,{...t})}var ye=["goal","pause","resume","cancel"];function xe(e,t,n,o=s=>s){return{kind:e,target:"chat",match:t,start:(r,a,i)=>n(a,i),update:({state:r},{event:a})=>r&&o(r,a),buildViewNode({key:r,id:a,state:i,start:l}){if(!i?.data||!l)return null;let p=i.level==="outside"?{location:{kind:"unresolved"}}:{location:l.location,groupTree:i.level};return{key:r,id:a,kind:e,target:"chat",visibility:"visible",data:i.data,anchorSeq:i.seq,...p}}}}var Ie=({seq:e})=>({id:String(e),role:"start"}),Wt=(e,{type:t,data:n})=>t==="user/message"&&Ae(e,n.source),Kt=({turn:e,step:t})=>`${e?.turn} ${t?.step}`,$t=.2,Bt=xe(`${C}-edge`,e=>e.type==="turn/start"||e.type==="turn/end"?Ie(e):null,({event:{type:e,seq:t,data:{turn:n}}})=>e==="turn/start"?{seq:t-$t,level:"outside",data:{turn:n,side:"before"}}:{seq:t+$t,level:"outside",data:{turn:n,side:"after"}}),to=["round","checkIn","carryOn"],zt=xe(`${C}-note`,e=>Wt(C,e)?{...Ie(e),exclusive:!0}:null,({event:{seq:e,time:t,data:n},location:o})=>{let{note:s="",summary:r=""}=n.source??{},a={opensRound:s==="round",turn:o.turn?.turn,at:t,summary:r};return{seq:e,level:o.step?.step===1?"input":"turn",data:to.includes(s)?a:null}}),qt=xe(oe,e=>Wt(oe,e)?Ie(e):null,({event:e,location:t})=>({seq:e.seq,level:"turn",data:{text:he(e.data.content),step:Kt(t)}})),Rt=xe(`${C}-reported`,e=>e.type==="assistant/message"?Ie(e):null,({event:e,location:t},n)=>{let o=n.previous(oe)?.state?.data,s=Kt(t),r=he(e.data.message?.content?.filter(({type:a})=>a==="text")).trim();return{seq:e.seq+.01,level:"turn",data:r&&o?.step===s?{text:r,step:s}:null}}),Vt=new Set;function no({type:e,data:{commandId:t="",name:n=""}}){return e==="command/run"&&ye.includes(n)&&Vt.add(t),!e.startsWith("command/")||!Vt.has(t)?null:{id:t,role:e==="command/run"?"start":"update",exclusive:!0}}var Ut=xe(`${C}-command`,no,({event:{seq:e,data:t}})=>({seq:e,level:"turn",data:{name:t.name??null,args:t.args,outcome:null}}),(e,{data:{kind:t,text:n}})=>({...e,data:e.data&&{...e.data,outcome:{kind:t,text:n}}}));var y=H(require("react"),1);var Ft={...me,start:["Goal"],round:["Goal"],resume:["Play"],change:["Edit"],trouble:["Warning","warn"],question:["Question"],answer:["Question"]};function Yt({entry:{kind:e,text:t,detail:n}}){let[o,s]=Ft[e];return y.default.createElement("div",{className:"gk-entry"},y.default.createElement(D,{name:o,tone:s}),y.default.createElement("p",{className:"gk-text"},t),n&&y.default.createElement(M,{lines:3,className:"gk-detail gk-text"},n))}function oo({sessionId:e,entry:t}){let n=c(),[o,s]=(0,y.useState)(!1),{goalId:r,kind:a,at:i,text:l,detail:p,card:d}=t,[h,f]=Ft[a],k=n.cards[a]??l,V=a==="complete"||a==="abandoned";return y.default.createElement("article",{className:"gk-outcome","aria-label":k},y.default.createElement("h4",null,y.default.createElement(D,{name:h,tone:f}),k,y.default.createElement(ee,{at:i})),a==="blocked"?y.default.createElement(M,{lines:8,className:"gk-text"},l," ",p):y.default.createElement(M,{lines:16,className:"gk-reason"},y.default.createElement(Be,{text:p||l})),d?.check&&y.default.createElement(ae,{check:d.check}),d?.facts.map(L=>y.default.createElement("small",{key:L,className:"gk-text"},L)),V&&y.default.createElement("button",{type:"button",className:"gk-link","aria-expanded":o,onClick:()=>s(!o)},n.timeline),o&&y.default.createElement(Le,{sessionId:e,goalId:r}))}var Xt=({entries:e},t)=>e.filter(({kind:n,place:o})=>n!=="round"&&o!==null&&o.turn===t),Qt=({place:e})=>e?.part==="during",qe=new $("marked"),so=({state:e})=>["awaiting","running","ran","failed","rejected"].includes(e)?"before":"after";function Jt({sessionId:e,node:{data:t}}){let n=R(e),o=n.calls.filter(a=>a.turn===t.turn&&so(a)===t.side),[s]=_(qe,`${e} ${t.turn}`),r=t.side==="after"?Xt(n,t.turn).filter(a=>!(s&&Qt(a))):[];return o.length+r.length===0?ke:y.default.createElement("div",{className:"gk gk-story"},o.map(a=>y.default.createElement(Pe,{key:a.id,call:a})),r.map((a,i)=>a.card?y.default.createElement(oo,{key:i,sessionId:e,entry:a}):y.default.createElement(Yt,{key:i,entry:a})))}function Zt({sessionId:e,node:{data:t}}){let n=R(e),{opensRound:o,turn:s}=t;(0,y.useLayoutEffect)(()=>{if(o)return qe.set(`${e} ${s}`,!0),()=>qe.set(`${e} ${s}`,void 0)},[e,s,o]);let r=o?Xt(n,s).filter(Qt):[];return y.default.createElement("div",{className:"gk gk-story"},y.default.createElement("p",{className:o?"gk-marker":"gk-entry"},y.default.createElement(D,{name:"Goal"}),y.default.createElement("span",null,t.summary),o&&y.default.createElement(ee,{at:t.at})),r.map((a,i)=>y.default.createElement(Yt,{key:i,entry:a})))}function en(e){let t=`[data-conversation-session="${CSS.escape(e)}"] [data-conversation-scroll]`,n=document.querySelector(t);n?.scrollTo({top:n.scrollHeight})}function tn(e,t){let n=e.get("remote.commands");for(let o of["pause","resume"]){let s=({sessionId:r})=>{n.execute(r,`/${o}`,[]).then(()=>en(r))};e.get("commandUi").decorate({name:o,available:()=>t.status==="open",ui:{kind:"action",run:s}})}e.on("command/executed",(o,s)=>ye.includes(s)&&en(o))}var Ge=require("react");function be(){return"Notification"in window&&window.isSecureContext?Notification.permission:"unsupported"}var je=require("react");var ve=-17;function Z(e,t){try{return t()}catch(n){console.error(`${Ee}: ${e} is off:`,n);return}}var pe=class{#t;#e;constructor(t,n){this.#t=t,this.#e=n}add(t,n,o=()=>!0){let s=this.#t,r=this.#e,a=l=>(0,je.createElement)($e.Provider,{value:r},(0,je.createElement)(n,{...l,key:l.sessionId})),i=()=>{let l,p,d=()=>{p!==o()&&(p=o(),l?.(),l=p?Z(t.name,()=>s.register(t,a)):void 0)},h=r.subscribe(d);return d(),()=>{h(),l?.()}};Z(t.name,()=>s.inject(t.name,i))}wrap(t,n){let o=s=>{let r=this.#t.entries(t.name).find(({options:a})=>a.key===t.key&&!a.priority);return(0,je.createElement)(n,{...s,Host:r?.component})};this.add({...t,priority:ve},o)}};var ro=200,ao=2e3,Re=new $("alerts","localStorage");function nn(e,t,n){if(be()==="unsupported")return()=>{};let o=new AbortController,{signal:s}=o;return navigator.locks.request(e,{mode:t,signal:s},async()=>{if(s.aborted)return;let r=n?.();await new Promise(a=>s.addEventListener("abort",a)),r?.()}).catch(r=>s.aborted||console.error(r)),()=>o.abort()}var on=e=>`${C} shows ${e}`;function io(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener("visibilitychange",e)}function sn({sessionId:e}){let t=(0,Ge.useSyncExternalStore)(io,()=>document.hidden);return(0,Ge.useEffect)(()=>t?void 0:nn(on(e),"shared"),[e,t]),null}async function lo(e,t){let{key:n,title:o,body:s,sessionId:r}=e,{held:a=[]}=await navigator.locks.query();be()!=="granted"||a.some(({name:i})=>i===on(r))||Z("the notification",()=>{let i=new Notification(o,{body:s,tag:`${C} ${n}`});i.onclick=()=>{i.close(),window.focus(),t(r)}})}function rn(e,t){return nn(`${C} notifies`,"exclusive",()=>{let n=Re.get("seen")??{since:performance.timeOrigin,keys:[]},o,s=()=>{let{since:a,keys:i}=n,l=e.overview?.notices.filter(({at:p,key:d})=>p>a&&!i.includes(d));if(l?.length){n={since:a,keys:[...i,...l.map(({key:p})=>p)].slice(-ro)},Re.set("seen",n);for(let p of l)lo(p,t)}};Re.set("seen",n);let r=setTimeout(()=>{o=e.subscribe(s),s()},ao);return()=>{clearTimeout(r),o?.()}})}var cn=require("react");var E=H(require("react"),1);var po={title:"Goals",empty:"No open or recent goals. Start one in any session with /goal.",loading:"Reading stored goals…",needYou:e=>`${e} ${e===1?"needs":"need"} you`,marks:{needsYou:"Goal needs you",running:"Goal in progress",paused:"Goal paused"}},co={title:"目标",empty:"没有未完成或刚结束的目标。在任意会话中输入 /goal 即可开始。",loading:"正在读取已保存的目标…",needYou:e=>`${e} 个需要你处理`,marks:{needsYou:"目标需要你处理",running:"目标进行中",paused:"目标已暂停"}},Y=({texts:e})=>e===He?co:po;function uo({row:e,needsYou:t,open:n}){let o=j(),s=c(),r=v(),[a,i]=(0,E.useState)(""),{sessionId:l,goalId:p,action:d}=e,[h,f]=me[e.state],k=d==="pause",V=()=>{o.ask({type:"act",sessionId:l,goalId:p,action:k?{verb:"pause"}:{verb:"resume",goal:!0}}).then(({ok:L,text:z})=>i(L?"":z))};return E.default.createElement("li",{className:"gk-goal",title:e.workspace},E.default.createElement(D,{name:h==="Busy"&&!r?"Clock":h,tone:f??(t?"warn":void 0)}),E.default.createElement("div",null,E.default.createElement("button",{type:"button",className:"gk-open gk-line",onClick:()=>n(l)},e.objective),e.reason&&E.default.createElement("p",{className:"gk-text"},e.reason),e.changed&&E.default.createElement("p",{className:"gk-text gk-facts"},e.changed),E.default.createElement("p",{className:"gk-text gk-facts"},[e.stateLabel,e.workspaceName,e.spend].filter(Boolean).join(" · ")," · ",E.default.createElement(ee,{at:e.at})),E.default.createElement(Q,null,a)),d&&E.default.createElement(w,{icon:k?"Pause":"Play",label:s.verbs[k?"pauseGoal":"resumeGoal"],disabled:!r,onClick:V}))}function an({open:e}){let t=c(),n=O(Y),o=v(),s=O(i=>i.overview),a=s?.partial??!0?n.loading:s?.sections.length===0&&n.empty;return E.default.createElement("section",{className:"gk gk-overview","aria-label":n.title},E.default.createElement("h1",null,n.title),!o&&E.default.createElement(re,null,t.offline),s?.sections.map(({group:i,title:l,count:p,rows:d,more:h})=>E.default.createElement("section",{key:i,"aria-label":l},E.default.createElement("h2",null,l," ",E.default.createElement("span",{className:"gk-facts"},p)),E.default.createElement("ul",null,d.map(f=>E.default.createElement(uo,{key:f.sessionId+f.goalId,row:f,needsYou:i==="needsYou",open:e}))),h&&E.default.createElement("p",{className:"gk-note"},h))),o&&a&&E.default.createElement("p",{className:"gk-note"},a))}var W=H(require("react"),1);var Ue={needsYou:"var(--dsw-alias-state-warn-primary)",running:"var(--dsw-alias-state-business-primary)",paused:"var(--dsw-alias-label-caption)"};function ln({sessionId:e}){let t=O(Y),n=O(({overview:s})=>s?.marks[e]);if(!n)return null;let o={color:Ue[n]};return W.default.createElement("span",{className:"gk-mark",role:"img","aria-label":t.marks[n],style:o})}function dn({sessionId:e}){let t=O(Y),n=O(({overview:o})=>o?.marks[e]);return n?W.default.createElement("div",{className:"gk-hover-mark"},W.default.createElement("span",{className:"gk-mark",style:{color:Ue[n]}}),t.marks[n]):null}function mo(e){let t=Object.entries(e.overview?.marks??{});return[...new Set(t.map(([,n])=>n))].map(n=>{let s=`[data-row-key]:is(${t.filter(([,r])=>r===n).map(([r])=>`[data-row-key=${CSS.escape(`session:${r}`)}]`).join()})>:has(>[data-state=done])`;return`${s}>[data-state]{color:${Ue[n]}}${s}>[data-state]+*{display:none}${s}::after{content:""/"${Y(e).marks[n]}"}`}).join("")}function pn({size:e}){let t=O(Y),n=v(),o=O(mo),s=O(({overview:l})=>l?.sections.find(({group:p})=>p==="needsYou")?.count??0),r=(0,W.useRef)(null),a=s>0?t.needYou(s):null;(0,W.useEffect)(()=>{let l=r.current?.closest("button");l&&(l.ariaDescription=a)},[a]);let i=ce("Goal");return W.default.createElement("span",{ref:r,className:"gk-entry-icon"},W.default.createElement(i,{size:e}),s>0&&W.default.createElement("span",{className:"gk-count","data-stale":!n},s>99?"99+":s),W.default.createElement("style",null,o))}function un(e,t,n){let o=()=>t.status!=="absent",s=()=>Y(t).title;e.add({name:"main",key:C},()=>(0,cn.createElement)(an,{open:n})),e.add({name:"sidebar.panellist",id:C,order:20,label:s},pn,()=>o()&&s()),e.add({name:"sidebar.session.row.leading",id:C},ln,o),e.add({name:"sidebar.session.row.hover",id:C,order:100},dn,o),e.add({name:"conversation.session.header.actions",id:`${C}-in-sight`},sn)}var mn=`/* The measures are those of DSH's own pages, such as its scheduled tasks. */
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
.gk-facts,
.gk-facts time,
.gk-note {
  color: var(--gk-soft);
  font-size: 12px;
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
`;var S=H(require("react"),1);var we={roundLimitMode:{kind:"choice",default:"agent",choices:["agent","unlimited","fixed"]},roundLimit:{kind:"count",default:256,min:1,max:1e9},tokenLimit:{kind:"count",default:1e7,min:0,max:1e12},timeLimitMinutes:{kind:"count",default:0,min:0,max:525600},costLimit:{kind:"amount",default:0,max:1e9},currency:{kind:"currency",default:"USD"},prices:{kind:"prices",default:{},max:1e9},stallRounds:{kind:"count",default:3,min:0,max:1e9},review:{kind:"switch",default:!1},reviewModel:{kind:"text",default:"",max:200},checkTimeoutSeconds:{kind:"positive",default:600,max:2147483},unattended:{kind:"switch",default:!1},questionTimeoutSeconds:{kind:"count",default:120,min:1,max:2147483,also:-1},checkInMinutes:{kind:"positive",default:30,max:525600},pauseMode:{kind:"choice",default:"safe",choices:["safe","force"]},safeReasoning:{kind:"choice",default:"wait",choices:["wait","stop"]},progressReports:{kind:"switch",default:!0},everyNSteps:{kind:"count",default:10,min:1,max:500},maxReportsPerTurn:{kind:"count",default:0,min:0,max:1e9},reportNudges:{kind:"count",default:2,min:0,max:1e9},progressPrompt:{kind:"text",default:"",max:4e3},showPromptInChat:{kind:"switch",default:!1},mainAgentOnly:{kind:"switch",default:!0},language:{kind:"choice",default:"auto",choices:["auto","en","zh"]},notifyCommand:{kind:"text",default:"",max:4e3,fileOnly:!0}};var b=H(require("react"),1);var fo=["model","input","cacheRead","cacheWrite","output"],ho=e=>e.toLocaleString("en-US",{maximumFractionDigits:20});function Fe(e){return typeof e=="number"?ho(e):typeof e!="object"?e:Object.entries(e).map(([t,n])=>({model:t,...Object.fromEntries(Object.entries(n).map(([o,s])=>[o,String(s)]))}))}function Ye({id:e,title:t,help:n,problem:o,children:s}){return b.default.createElement("div",{className:"gk-setting"},b.default.createElement("div",{className:"gk-label"},b.default.createElement("label",{htmlFor:e},t),b.default.createElement("small",{id:e&&`${e}-help`},n)),s,b.default.createElement(Q,{id:`${e}-problem`},o))}function ko({title:e,choices:t,value:n,onChange:o}){let s=c(),[r,a]=(0,b.useState)(!1),i=b.default.createElement("button",{type:"button",className:"gk-choice","aria-label":`${e}: ${s.choices[n]}`,"aria-haspopup":"menu","aria-expanded":r,onClick:()=>a(!r)},s.choices[n],b.default.createElement(D,{name:"ChevronDown"})),l=d=>{a(!1),o(d)},p=t.map(d=>({id:d,label:s.choices[d]??d}));return b.default.createElement(st,{open:r,anchor:i,items:p,selectedId:n,align:"end",portal:!0,onSelect:l,onClose:()=>a(!1)})}function yo({value:e,onChange:t}){let n=c();return b.default.createElement(b.default.Fragment,null,b.default.createElement(w,{label:n.addPrice,onClick:()=>t([...e,{}])}),e.map((o,s)=>b.default.createElement("div",{key:s,className:"gk-price"},fo.map(r=>b.default.createElement("label",{key:r},b.default.createElement("small",null,n.priceColumns[r]),b.default.createElement("input",{className:"gk-field",value:o[r]??"",onChange:({target:a})=>t(e.with(s,{...o,[r]:a.value}))}))),b.default.createElement(w,{icon:"Trash",label:n.removePrice,onClick:()=>t(e.toSpliced(s,1))}))))}var xo=200;function gn({name:e,spec:t,labels:[n,o],value:s,problem:r,onChange:a,onEnter:i}){let l=(0,b.useId)(),p=()=>{if(typeof s=="object")return b.default.createElement(yo,{value:s,onChange:a});if(typeof s=="boolean")return Ve?b.default.createElement(Ve,{checked:s,label:n,onChange:a}):b.default.createElement("input",{id:l,type:"checkbox",role:"switch",checked:s,onChange:()=>a(!s)});if(t.kind==="choice")return b.default.createElement(ko,{title:n,choices:t.choices,value:s,onChange:a});let d={id:l,name:e,value:s,className:"gk-field","aria-invalid":r!==void 0,"aria-describedby":`${l}-${r?"problem":"help"}`,onChange:h=>a(h.target.value)};return t.kind==="text"&&t.max>xo?b.default.createElement("textarea",{...d,rows:3}):b.default.createElement("input",{...d,autoComplete:"off",onKeyDown:U({Enter:i})})};return b.default.createElement(Ye,{id:l,title:n,help:o,problem:r?.replace(e,n)},p())}var Se=Object.entries(we).flatMap(([e,{fileOnly:t}])=>t?[]:[e]),fn=ie("settings");function hn(){let e=c(),[t,n]=(0,S.useState)(be),o=()=>{Notification.requestPermission().then(n)};return S.default.createElement(Ye,{title:e.notifications,help:e.notificationsHelp},t==="default"?S.default.createElement(w,{label:e.permissions.default,onClick:o}):S.default.createElement("small",null,e.permissions[t]))}function Xe(){let e=j(),t=c(),n=v(),o=O(u=>u.setup),s=(0,S.useRef)(null),[r={},a]=_(fn,""),[i,l]=(0,S.useState)();(0,S.useEffect)(()=>{let u=i?.ok===!1&&s.current?.querySelector("[role=alert]");u&&(u.scrollIntoView({block:"center"}),u.parentElement?.querySelector("input, textarea")?.focus({preventScroll:!0}))},[i]);let p=o?.settings;if(!p)return S.default.createElement("div",{className:"gk gk-settings"},S.default.createElement("p",null,t.loopbackOnly),S.default.createElement(hn,null));let d=u=>Fe(p[u]??we[u].default),h=o.ignoredSettings,f=u=>JSON.stringify(r[u]?.typed??d(u))!==JSON.stringify(d(u)),k=Se.filter(u=>f(u)||u in h),V=u=>{let q=u.map(([T,A])=>[T,{typed:A,from:f(T)?r[T]?.from:p[T]}]);a({...r,...Object.fromEntries(q)}),i?.ok&&l(void 0)},L=async()=>{let u=await e.ask({type:"save",values:Object.fromEntries(k.map(A=>[A,r[A]?.typed??d(A)])),from:Object.fromEntries(k.map(A=>[A,r[A]?.from]))});l(u);let q=Object.entries(fn.get("")??{}).filter(([A,ne])=>!u.ok||ne!==r[A]),T=e.setup?.settings;a(Object.fromEntries(q.map(([A,ne])=>[A,u.ok||u.problems?.[A]?{...ne,from:T?.[A]}:ne])))},z=()=>{a(void 0),l(void 0)},K=i?i.ok?t.saved:i.text||t.notSaved:Se.some(f)&&t.unsaved;return S.default.createElement("div",{ref:s,className:"gk gk-settings",role:"group","aria-label":t.settingsTitle},Object.entries(h).map(([u,q])=>S.default.createElement(re,{key:u},q.replace(u,u in t.settings?t.settings[u][0]:u))),Se.map(u=>S.default.createElement(S.Fragment,{key:u},t.headings[u]&&S.default.createElement("h3",null,t.headings[u]),S.default.createElement(gn,{name:u,spec:we[u],labels:t.settings[u],value:r[u]?.typed??d(u),problem:i?.problems?.[u],onChange:q=>V([[u,q]]),onEnter:()=>{L()}}))),S.default.createElement(hn,null),S.default.createElement("div",{className:"gk-buttons"},S.default.createElement("span",{className:"gk-hint",role:"status","data-tone":!n||i?.ok===!1?"bad":void 0},n?K:t.offline),Se.some(f)&&S.default.createElement(w,{label:t.discard,onClick:z}),S.default.createElement(w,{label:t.defaults,onClick:()=>V(Se.filter(u=>u!=="prices").map(u=>[u,Fe(we[u].default)]))}),S.default.createElement(w,{label:t.save,primary:!0,disabled:k.length===0||!n,onClick:()=>{L()}})))}var kn=`/* The bar lines up with DSH's To-dos card, and leaves room for the composer and some of the chat. */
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
@container (max-width: 460px) {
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
.gk-header .gk-panel {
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
`;var yn=`/* What every part shares. Colours and radii are DSH's tokens, so light and dark need no rules of their own. */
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
.gk-round[aria-expanded='true'] [data-icon='ChevronDown'] {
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
  border: 0.5px solid var(--dsw-alias-border-l3, #8884);
  border-radius: var(--dsw-radius-sm, 8px);
  outline: 0;
  background: var(--dsw-alias-bg-layer-1, Field);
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
`;var xn=`.gk-story {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding-block: 4px;
}
.gk-detail {
  color: var(--gk-text);
}
.gk-summary {
  flex: auto;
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
`;var bn=`/* As DSH draws its General settings. */
.gk-settings {
  font-size: 14px;
  line-height: 22px;
}
.gk-settings h3 {
  margin-top: 24px;
  font-size: 14px;
  font-weight: 500;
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
  background: var(--gk-sheet);
  box-shadow:
    0 24px var(--gk-sheet),
    0 52px var(--gk-sheet);
}
[data-plugin-config] .gk-settings > .gk-buttons {
  --gk-sheet: var(--dsw-alias-bg-base);
}
`;var Co=C,Eo=[],vn="conversation.input.dock",Qe="conversation.chat.node";function No(e,t){let n=()=>t.status!=="absent";e.add({name:vn,id:"goal",order:10,priority:ve},vt,n),e.add({name:vn,id:C},_t,n),e.add({name:"conversation.input.right",id:C},ct,n),e.add({name:"conversation.session.header.actions",id:C,order:-100},ut,n),e.add({name:"tool.call.toolview",key:Ze,priority:ve},Mt),e.wrap({name:"conversation.approval.detail"},It),e.add({name:"plugins.bundle.config",key:Ee},Xe,n);let o=()=>t.texts.settingsTitle;e.add({name:"settings.section",id:C,order:50,label:o},Xe,()=>n()&&o())}function Po(e,t,n){let o=(s,r)=>{e.add({name:Qe,key:s.kind},r),t.register(s)};if(o(Bt,Jt),o(qt,At),n)o(zt,Zt),o(Rt,Ht),o(Ut,Lt),e.wrap({name:Qe,key:"turn-process",locale:"chat"},jt);else{e.wrap({name:Qe,key:"context",locale:"conversation"},Gt);for(let s of ye)e.add({name:"conversation.chat.commandview",key:s,priority:ve},ze)}}function To(){let e=new CSSStyleSheet;return e.replaceSync([yn,kn,xn,bn,mn].join("")),document.adoptedStyleSheets=[...document.adoptedStyleSheets,e],()=>document.adoptedStyleSheets=document.adoptedStyleSheets.filter(t=>t!==e)}function Oo(e){return e.connect(),document.addEventListener("visibilitychange",e.introduce),()=>{document.removeEventListener("visibilitychange",e.introduce),e.close()}}function Do({locale:e},t){let n=()=>t.setLocale(e.getSnapshot().active);return n(),e.subscribe(n)}function Mo(e){Z("the page",()=>{let t=new _e,n=(s,r,a)=>e.inject(r,i=>{Z(s,()=>a(i))});e.effect(To),n("the page's language",["locale"],s=>s.effect(()=>Do(s,t))),n("following DSH's connection",["connection"],s=>s.effect(()=>Ct(s,r=>t.setHostUp(r)))),n("the bar",["slots"],s=>No(new pe(s.slots,t),t)),n("a bare /pause",["commandUi","remote.commands","uiConversation"],s=>tn(s,t)),Pt(e,(s,r,a)=>Z("the chat's rows",()=>Po(new pe(s.slots,t),r,a)));let o=s=>Et(e,s);n("the overview",["slots"],s=>un(new pe(s.slots,t),t,o)),e.effect(()=>Oo(t)),e.effect(()=>rn(t,o))})}
return module.exports}});
