window.__ModuleLoader__.load({id:"dsh-goalkeeper",factory(require){var module={exports:{}};
"use strict";var Ge=Object.create;var R=Object.defineProperty;var Ke=Object.getOwnPropertyDescriptor;var ze=Object.getOwnPropertyNames;var Fe=Object.getPrototypeOf,$e=Object.prototype.hasOwnProperty;var Re=(t,e)=>{for(var n in e)R(t,n,{get:e[n],enumerable:!0})},le=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of ze(e))!$e.call(t,r)&&r!==n&&R(t,r,{get:()=>e[r],enumerable:!(o=Ke(e,r))||o.enumerable});return t};var w=(t,e,n)=>(n=t!=null?Ge(Fe(t)):{},le(e||!t||!t.__esModule?R(n,"default",{value:t,enumerable:!0}):n,t)),Be=t=>le(R({},"__esModule",{value:!0}),t);var ht={};Re(ht,{apply:()=>kt,inject:()=>ut,name:()=>pt});module.exports=Be(ht);var ie=require("react");var de="dsh-goalkeeper",M="goalkeeper",A="goalkeeper-report",pe="goal";var u=w(require("react"),1);var f=w(require("react"),1);var L=w(require("react"),1),qe={goal:"M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5ZM8 5.25a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5Z",pause:"M5.5 3.25v9.5M10.5 3.25v9.5",resume:"M4.75 2.9v10.2L13 8 4.75 2.9Z",cancel:"M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5ZM5.9 5.9l4.2 4.2M10.1 5.9l-4.2 4.2",edit:"m2.5 13.5.6-3.1 7.6-7.6a1.2 1.2 0 0 1 1.7 0l.8.8a1.2 1.2 0 0 1 0 1.7l-7.6 7.6-3.1.6ZM9.5 4l2.5 2.5",clear:"M2.5 4.25h11M6 4.25V2.5h4v1.75M3.9 4.25l.6 9.25h7l.6-9.25M6.6 7v4M9.4 7v4",chevron:"m4 6 4 4 4-4",done:"m3 8.5 3.25 3.25L13 4.75"};function V({name:t}){return L.default.createElement("svg",{className:"gk-icon","data-icon":t,viewBox:"0 0 16 16","aria-hidden":!0},L.default.createElement("path",{d:qe[t]}))}function v({label:t,icon:e,primary:n,disabled:o,expanded:r,opensDialog:s,autoFocus:a,onClick:l}){return L.default.createElement("button",{type:"button",className:e?"gk-round":n?"gk-pill gk-primary":"gk-pill",title:e&&t,"aria-label":e&&t,"aria-disabled":o,"aria-expanded":r,"aria-haspopup":s?"dialog":void 0,autoFocus:a,onClick:({detail:p,currentTarget:d})=>o||p>1&&r===void 0||l(d)},e?L.default.createElement(V,{name:e}):t)}function G({id:t,children:e}){return e?L.default.createElement("p",{id:t,className:"gk-problem",role:"alert"},e):null}var Ue=229;function N(t){return e=>{if(e.nativeEvent.isComposing||e.keyCode===Ue||e.shiftKey)return;let n=e.key==="Enter"||e.key==="Escape"?t[e.key]:void 0;n&&(e.preventDefault(),e.stopPropagation(),n())}}var T=require("react"),ee=(0,T.createContext)(null);function S(){let t=(0,T.useContext)(ee);if(!t)throw new Error("a part was rendered without the channel");return t}function E(t){let e=S();return(0,T.useSyncExternalStore)(e.subscribe,()=>t(e))}var k=()=>E(t=>t.texts),K=()=>E(t=>t.status==="open");function z(t){let e=S();return(0,T.useEffect)(()=>e.watch(t),[e,t]),E(({views:n})=>n.get(t))}var I=w(require("react"),1);var te=8;function ue({anchor:t,label:e,onClose:n,children:o}){let r=(0,I.useRef)(null);return(0,I.useLayoutEffect)(()=>{let s=r.current;if(!s)return;let{top:a,bottom:l,right:p}=(t.isConnected?t:s.parentElement??t).getBoundingClientRect();s.popover="auto",s.showPopover?.(),s.addEventListener("toggle",({newState:y})=>y==="closed"&&n());let d=a>innerHeight/2;return Object.assign(s.style,{left:`${Math.max(te,p-s.offsetWidth)}px`,[d?"bottom":"top"]:`${(d?innerHeight-a:l)+te}px`,maxHeight:`${(d?a:innerHeight-l)-2*te}px`}),s.focus(),()=>{s.contains(document.activeElement)&&t.focus()}},[t,n]),I.default.createElement("div",{ref:r,className:"gk gk-popup",role:"dialog","aria-label":e,tabIndex:-1,onKeyDown:N({Escape:n})},o)}function F({title:t,calls:e}){return e.length===0?null:f.default.createElement("div",null,f.default.createElement("h4",null,t),f.default.createElement("ul",null,e.map(({name:n,purpose:o},r)=>f.default.createElement("li",{key:r,className:"gk-line",title:o},f.default.createElement("code",null,n)," ",o))))}function H(t,e){let n=S(),o=k(),r=K(),[s,a]=(0,f.useState)(null),l=(0,f.useCallback)(()=>a(null),[]);s?.kind==="choose"&&e?.actions.resume!=="choose"&&l();let p=(i,{anchor:c,goalId:x})=>{l(),n.ask({type:"act",sessionId:t,goalId:x,action:i}).then(({text:O})=>O&&a({kind:"notice",text:O,anchor:c,goalId:x}))},d=(i,c)=>{let x=i==="clear"?i:e?.actions[i]==="choose"?"choose":null,O=P=>{let ae={anchor:P,goalId:e?.goal?.id??null};x?a({kind:x,...ae}):p({verb:i},ae)};return f.default.createElement(v,{icon:i,label:c,disabled:!r||!e?.actions[i],opensDialog:x!==null,onClick:O})},y=i=>{switch(i.kind){case"notice":return f.default.createElement(f.default.Fragment,null,f.default.createElement("p",{className:"gk-text",role:"alert"},i.text),f.default.createElement("div",{className:"gk-buttons"},f.default.createElement(v,{label:o.dismiss,onClick:l})));case"clear":return f.default.createElement(f.default.Fragment,null,f.default.createElement("p",null,o.clearQuestion),f.default.createElement("div",{className:"gk-buttons"},f.default.createElement(v,{label:o.keep,onClick:l}),f.default.createElement(v,{label:o.clear,primary:!0,onClick:()=>p({verb:"clear"},i)})));case"choose":return f.default.createElement(f.default.Fragment,null,f.default.createElement(F,{title:o.interrupted,calls:e?.interrupted??[]}),f.default.createElement(F,{title:o.held,calls:e?.held??[]}),f.default.createElement("div",{className:"gk-menu"},f.default.createElement("button",{type:"button",onClick:()=>p({verb:"resume",choice:"rerun"},i)},o.rerun),f.default.createElement("button",{type:"button",onClick:()=>p({verb:"resume",choice:"skip"},i)},o.skip),f.default.createElement("button",{type:"button",onClick:l},o.stayPaused)))}};return{button:d,popup:s&&f.default.createElement(ue,{key:s.kind,anchor:s.anchor,label:o.popups[s.kind],onClose:l},y(s))}}var D=w(require("react"),1);var B=t=>t?.goal&&t.goal.state!=="complete"?t.goal:null,ne=t=>t?.task==="paused"||t?.task==="pausing";function q({view:t,live:e}){let n=k(),o=B(t),r=o?.state??"paused";return D.default.createElement("span",{className:"gk-standing",role:e?"status":void 0,"data-state":r,"data-attention":o?.needsPerson||void 0},t.task==="pausing"?n.pausing:o?.stateLabel??n.paused,o?.needsPerson&&D.default.createElement("span",{className:"gk-badge"},n.needsYou))}function ge({sessionId:t}){let e=k(),{button:n,popup:o}=H(t,z(t));return D.default.createElement("div",{className:"gk gk-toolbar",role:"group","aria-label":e.toolbar},n("pause",e.pauseTask),n("resume",e.resumeTask),n("cancel",e.cancelTask),o)}function ce({sessionId:t}){let e=k(),n=z(t),{button:o,popup:r}=H(t,n);return!n||!(B(n)??ne(n))?null:D.default.createElement("div",{className:"gk gk-header",role:"group","aria-label":e.header,title:n.goal?.why??void 0},D.default.createElement(q,{view:n,live:!0}),n.actions.resume?o("resume",e.resume):n.actions.pause&&o("pause",e.pause),r)}var m=w(require("react"),1);function j({title:t,children:e}){return m.default.createElement("div",{role:"group","aria-label":t},m.default.createElement("h4",null,t),e)}function Xe({at:t}){let e=new Date(t),n=e.toDateString()===new Date().toDateString()?"":`${e.getMonth()+1}-${e.getDate()} `;return m.default.createElement("time",{dateTime:e.toISOString()},n,e.toTimeString().slice(0,8))}function me({view:t,goal:e}){let n=k(),{runs:o,moreRuns:r,jobs:s,check:a,timeline:l,meters:p}=e;return m.default.createElement("div",{className:"gk-details",role:"group","aria-label":n.details,tabIndex:0},m.default.createElement(j,{title:n.objective},m.default.createElement("p",{className:"gk-text gk-long"},e.objective)),p.tokens.note&&m.default.createElement(j,{title:n.meters.tokens},m.default.createElement("p",null,p.tokens.used," ",m.default.createElement("small",null,p.tokens.note))),m.default.createElement(F,{title:n.interrupted,calls:t.interrupted}),m.default.createElement(F,{title:n.held,calls:t.held}),o.length>0&&m.default.createElement(j,{title:n.subagents},m.default.createElement("ul",null,o.map(d=>m.default.createElement("li",{key:d.id,className:"gk-item","data-running":d.running},m.default.createElement("span",{className:"gk-line"},d.label),m.default.createElement("small",null,d.state))),r>0&&m.default.createElement("li",null,m.default.createElement("small",null,n.more(r))))),s.length>0&&m.default.createElement(j,{title:n.jobs},m.default.createElement("ul",null,s.map(d=>m.default.createElement("li",{key:d.id,className:"gk-item","data-running":!0},m.default.createElement("span",{className:"gk-line"},d.label||d.id))))),a&&m.default.createElement(j,{title:n.check},m.default.createElement("p",{className:"gk-text"},m.default.createElement("code",null,a.command)," ",m.default.createElement("small",{"data-passed":a.last?.passed},a.last?.outcome??n.notRun)),a.last?.output&&m.default.createElement("pre",{className:"gk-output"},a.last.output)),m.default.createElement(j,{title:n.timeline},m.default.createElement("ol",{className:"gk-timeline",reversed:!0},l.map(({at:d,kind:y,text:i},c)=>m.default.createElement("li",{key:c,"data-kind":y},m.default.createElement(Xe,{at:d}),m.default.createElement("span",{className:"gk-text"},i))).reverse())))}var h=w(require("react"),1);function fe(t,e){let n=S(),[o,r]=(0,h.useState)("");return{problem:o,setProblem:r,submit:async(...a)=>{for(let l of a){let{ok:p,text:d}=await n.ask({type:"act",sessionId:t,goalId:e,action:l});if(r(d),!p)return!1}return!0}}}function ke({sessionId:t,goal:e,onClose:n}){let o=S(),r=k(),s=(0,h.useId)(),{problem:a,setProblem:l,submit:p}=fe(t,e.id),[d,y]=(0,h.useState)(e.objectiveCut?null:e.objective);(0,h.useEffect)(()=>{e.objectiveCut&&o.ask({type:"objective",sessionId:t,goalId:e.id}).then(({ok:c,text:x})=>c?y(x):l(x))},[o,t,e,l]);let i=()=>{d?.trim()&&p({verb:"edit",objective:d}).then(c=>c&&n())};return h.default.createElement("div",{className:"gk-form",onKeyDown:N({Escape:n})},d!==null&&h.default.createElement("textarea",{className:"gk-field",rows:3,autoFocus:!0,"aria-label":r.objective,"aria-describedby":s,value:d,onChange:({target:c})=>y(c.value),onKeyDown:N({Enter:i})}),h.default.createElement(G,null,a),h.default.createElement("div",{className:"gk-buttons"},h.default.createElement("span",{id:s,className:"gk-hint"},r.editHint),h.default.createElement(v,{label:r.discard,onClick:n}),h.default.createElement(v,{label:r.save,primary:!0,disabled:!d?.trim(),onClick:i})))}function he({sessionId:t,goalId:e,offer:n}){let o=k(),{problem:r,submit:s}=fe(t,e),[a,l]=(0,h.useState)(),p=a??n.value,d=()=>{s({verb:"raise",option:n.option,value:p},{verb:"resume"})};return h.default.createElement("div",{className:"gk-form"},h.default.createElement("div",{className:"gk-raise"},h.default.createElement("label",null,o.newLimit[n.option],h.default.createElement("input",{className:"gk-field",value:p,"aria-invalid":r!=="",onChange:({target:y})=>l(y.value),onKeyDown:N({Enter:d})})),h.default.createElement(v,{label:o.raise,primary:!0,onClick:d})),h.default.createElement(G,null,r))}var We=.8;function Ye({label:t,meter:{used:e,limit:n,share:o,note:r}}){let s=n===null?e:`${e} / ${n}`;return u.default.createElement("span",{className:"gk-gauge",title:r??void 0},t," ",u.default.createElement("b",null,s),o!==null&&u.default.createElement("span",{className:"gk-track",role:"meter","aria-label":t,"aria-valuenow":Math.round(o*100),"aria-valuetext":s,"data-level":o>=1?"spent":o>=We?"high":void 0},u.default.createElement("span",{style:{width:`${o*100}%`}})))}function Ze({sessionId:t,view:e,goal:n}){let o=k(),r=K(),{button:s,popup:a}=H(t,e),[l,p]=(0,u.useState)(!1),[d,y]=(0,u.useState)(null),i=(0,u.useRef)(),{actions:c}=e,x=P=>{i.current=P,y(d?null:n)},O=()=>{y(null),i.current?.focus()};return u.default.createElement("section",{className:"gk-card","aria-label":o.goal},u.default.createElement("div",{className:"gk-head"},u.default.createElement(q,{view:e}),u.default.createElement("span",{className:"gk-objective gk-line",title:n.objective},n.objective),u.default.createElement("div",{className:"gk-actions"},c.resume?s("resume",o.resumeGoal):c.pause&&s("pause",o.pauseGoal),c.edit&&u.default.createElement(v,{icon:"edit",label:o.editGoal,disabled:!r,expanded:d!==null,onClick:x}),c.clear&&s("clear",o.clearGoal),u.default.createElement(v,{icon:"chevron",label:o.details,expanded:l,onClick:()=>p(!l)}),a)),d&&u.default.createElement(ke,{sessionId:t,goal:d,onClose:O}),n.why&&u.default.createElement("p",{className:"gk-why gk-text"},n.why," ",n.reason&&u.default.createElement("span",null,n.reason)),n.progress&&u.default.createElement("p",{className:"gk-progress gk-line",title:n.progress},n.progress),u.default.createElement("div",{className:"gk-gauges"},["rounds","tokens","time"].map(P=>u.default.createElement(Ye,{key:P,label:o.meters[P],meter:n.meters[P]}))),c.raise&&u.default.createElement(he,{key:`${n.id} ${c.raise.option}`,sessionId:t,goalId:n.id,offer:c.raise}),l&&u.default.createElement(me,{view:e,goal:n}))}function Je({sessionId:t,view:e}){let n=k(),{button:o,popup:r}=H(t,e),s=[...e.interrupted,...e.held].map(({name:a,purpose:l})=>`${a}: ${l}`).join(" · ");return u.default.createElement("section",{className:"gk-card","aria-label":n.pausedTask},u.default.createElement("div",{className:"gk-head"},u.default.createElement(q,{view:e}),u.default.createElement("span",{className:"gk-objective gk-line",title:s},s||n.pausedHint),u.default.createElement("div",{className:"gk-actions"},o("resume",n.resume),r)))}function ye({sessionId:t}){let e=k(),n=K(),o=z(t),r=B(o),s=o&&(r?u.default.createElement(Ze,{sessionId:t,view:o,goal:r}):ne(o)&&u.default.createElement(Je,{sessionId:t,view:o})),a=[...E(({setup:l})=>l?.warnings)??[],o?.warning,s&&!n&&e.offline].filter(l=>typeof l=="string");return!s&&a.length===0?null:u.default.createElement("div",{className:"gk gk-dock"},a.map(l=>u.default.createElement("p",{key:l,className:"gk-warning gk-text",role:"status"},l)),s)}var xe="goalkeeper/channel";var U=(t=[])=>t.map(e=>e.text??"").join("");function be(t){return new URL(xe,t).href.replace(/^http/,"ws")}function Qe(t=""){try{return{...JSON.parse(t)}}catch{return{}}}function ve(t){let e=t.kind==="tool-result",{action:n,objective:o,reason:r}=Qe(e?t.call?.argsRaw:t.argsRaw),s=a=>typeof a=="string"?a.trim():"";return{state:e?t.isError?"refused":"done":"running",action:s(n).toLowerCase(),objective:s(o),reason:s(r),result:U(t.content),usage:s(t.meta?.usage)}}function oe(t,e){return e?.kind===`plugin:${t}`||e?.kind==="plugin"&&e.plugin===t}function we(t,e){t.inject(["slots","conversationEvents"],n=>e(n,n.get("conversationEvents"),!0)),t.inject(["slots","uiConversation"],n=>e(n,n.get("uiConversation").events,!1))}function re(){return"Notification"in window&&window.isSecureContext?Notification.permission:"unsupported"}var Se=()=>re()==="granted";function Ee({key:t,title:e,body:n},o){let r=new Notification(e,{body:n,tag:`${M} ${t}`});r.onclick=()=>{r.close(),window.focus(),o()}}var et={roundLimitMode:["Round limit","Who limits a goal's rounds. Your own --rounds always wins."],roundLimit:["Fixed number of rounds","Applies when the round limit is fixed."],tokenLimit:["Token budget","For new goals, subagents included. 0 is none."],timeLimitMinutes:["Time limit (minutes)","For new goals, waits included. 0 is none."],stallRounds:["Rounds without progress","Stop the goal after this many in a row. 0 is off."],questionTimeoutSeconds:["Question timeout (seconds)","The agent then carries on, and you can still answer. -1 is never."],checkInMinutes:["First check-in (minutes)","When to look in on a subagent or job that has not ended. Doubles each time."],checkTimeoutSeconds:["Check timeout (seconds)","How long the --check command may run."],pauseMode:["Pause mode","What the pause button and a bare /pause do to running tools."],safeReasoning:["Reply during a safe pause","What happens to a reply that the model is still writing."],progressReports:["Ask for progress reports","They cost no extra request and wait for nobody."],everyNSteps:["Steps between reports","Counted across a goal's rounds."],maxReportsPerTurn:["Most reports in a turn","0 is unlimited."],progressPrompt:["Report prompt","Empty uses the built-in one. It may use {{step}}, {{every}} and {{turn}}."],showPromptInChat:["Show the prompt in the chat","The reports themselves are always shown."],mainAgentOnly:["Main agent only","Ask subagents for no reports."],language:["Language","Of this plugin's replies and controls."]},tt={roundLimitMode:"Limits",questionTimeoutSeconds:"Waiting",pauseMode:"Pausing",progressReports:"Progress reports",language:"Display"},nt={agent:"Set by the agent",unlimited:"Unlimited",fixed:"Fixed",safe:"Safe: let them finish",force:"Force: cut them",wait:"Let it finish",stop:"Cut it",auto:"As DSH",en:"English",zh:"中文"},Ne={goal:"Goal",objective:"Objective",meters:{rounds:"Round",tokens:"Tokens",time:"Time"},needsYou:"Needs you",paused:"Paused",pausing:"Pausing…",pausedTask:"Paused task",pausedHint:"Resume, or send a message to go on from there.",toolbar:"Task controls",header:"Task state",pause:"Pause",resume:"Resume",pauseTask:"Pause task",resumeTask:"Resume task",cancelTask:"Cancel task",pauseGoal:"Pause goal",resumeGoal:"Resume goal",editGoal:"Edit goal",clearGoal:"Clear goal",popups:{choose:"How to resume",clear:"Clear goal",notice:"Notice"},interrupted:"Interrupted, and may have had partial effects",held:"Held before they started",rerun:"Rerun and resume",skip:"Skip and resume",stayPaused:"Stay paused",clearQuestion:"Clear this goal? It stays in /goal history, but cannot be resumed.",clear:"Clear",keep:"Keep",dismiss:"OK",editHint:"Enter saves. Shift+Enter adds a line.",save:"Save",discard:"Cancel",newLimit:{rounds:"New round limit",tokens:"New token limit",time:"New time limit"},raise:"Raise and resume",details:"Details",subagents:"Subagents",jobs:"Background jobs",more:t=>`and ${t} more`,check:"Check",notRun:"not run yet",timeline:"Timeline",calls:new Map([["get","Read goal"],["set","Set goal"],["pause","Paused for you"],["resume","Resumed goal"],["complete","Goal complete"],["abandon","Goal abandoned"],["wait","Wait"],["ack","Read result"]]),refused:"Goal call refused",reportPrompt:"Progress prompt",offline:"Not connected to DSH. Reconnecting…",unanswered:"The connection dropped before DSH answered, so this may not have been done.",tooLong:"That is far too long to send. Put the detail in a file and refer to it.",settingsTitle:"Goals",settings:et,headings:tt,choices:nt,notifications:"Notifications",notificationsHelp:"One when a goal ends or needs you while this tab is hidden.",permissions:{default:"Allow",granted:"Allowed",denied:"Blocked in this browser",unsupported:"Not available here"},defaults:"Use defaults",saved:"Saved.",unsaved:"Not saved yet.",notSaved:"Nothing was saved. Correct the marked fields.",loopbackOnly:"DSH shows and changes settings only on a page opened at localhost."};var Te={goal:"目标",objective:"目标内容",meters:{rounds:"轮数",tokens:"Token",time:"用时"},needsYou:"需要你",paused:"已暂停",pausing:"正在暂停…",pausedTask:"已暂停的任务",pausedHint:"点击继续，或发送消息接着做。",toolbar:"任务控制",header:"任务状态",pause:"暂停",resume:"继续",pauseTask:"暂停任务",resumeTask:"继续任务",cancelTask:"取消任务",pauseGoal:"暂停目标",resumeGoal:"继续目标",editGoal:"修改目标",clearGoal:"清除目标",popups:{choose:"如何继续",clear:"清除目标",notice:"提示"},interrupted:"已被中断，可能已产生部分效果",held:"尚未开始，已暂缓",rerun:"重新执行并继续",skip:"跳过并继续",stayPaused:"保持暂停",clearQuestion:"清除这个目标？它会留在 /goal 历史 中，但无法再继续。",clear:"清除",keep:"保留",dismiss:"知道了",editHint:"Enter 保存，Shift+Enter 换行。",save:"保存",discard:"取消",newLimit:{rounds:"新的轮数上限",tokens:"新的 Token 上限",time:"新的时间上限"},raise:"调高并继续",details:"详情",subagents:"子代理",jobs:"后台任务",more:t=>`另有 ${t} 个`,check:"检查命令",notRun:"尚未运行",timeline:"时间线",calls:new Map([["get","查看目标"],["set","设定目标"],["pause","已暂停，等你处理"],["resume","继续目标"],["complete","目标已完成"],["abandon","目标已放弃"],["wait","等待"],["ack","读取结果"]]),refused:"目标操作被拒绝",reportPrompt:"进度提示词",offline:"与 DSH 的连接已断开，正在重连…",unanswered:"DSH 答复之前连接已断开，这项操作可能没有生效。",tooLong:"内容太长，无法发送。请把细节写进文件，再在这里引用。",settingsTitle:"目标",settings:{roundLimitMode:["轮数上限","由谁限制目标的轮数。你给出的 --rounds 始终优先。"],roundLimit:["固定轮数","轮数上限为“固定”时生效。"],tokenLimit:["Token 预算","用于新目标，含子代理。0 表示不限。"],timeLimitMinutes:["时间上限（分钟）","用于新目标，含等待时间。0 表示不限。"],stallRounds:["无进展轮数","连续这么多轮没有进展就停止目标。0 表示关闭。"],questionTimeoutSeconds:["提问超时（秒）","超时后智能体先做别的，你仍可回答。-1 表示一直等。"],checkInMinutes:["首次回看（分钟）","子代理或后台任务迟迟不结束时，多久后回看一次。间隔逐次加倍。"],checkTimeoutSeconds:["检查超时（秒）","--check 命令最多运行多久。"],pauseMode:["暂停方式","暂停按钮和不带参数的 /pause 如何对待运行中的工具。"],safeReasoning:["安全暂停时的回复","如何对待模型尚未写完的回复。"],progressReports:["定期汇报进度","不增加请求，也不等待任何人。"],everyNSteps:["汇报间隔（步）","在目标的各轮之间累计。"],maxReportsPerTurn:["每回合最多汇报次数","0 表示不限。"],progressPrompt:["汇报提示词","留空则使用内置提示词。可用 {{step}}、{{every}} 和 {{turn}}。"],showPromptInChat:["在对话中显示提示词","汇报本身始终显示。"],mainAgentOnly:["仅限主智能体","不要求子代理汇报。"],language:["语言","本插件的回复和控件所用的语言。"]},headings:{roundLimitMode:"上限",questionTimeoutSeconds:"等待",pauseMode:"暂停",progressReports:"进度汇报",language:"显示"},choices:{agent:"由智能体决定",unlimited:"不限",fixed:"固定",safe:"安全：等它们结束",force:"强制：立即中断",wait:"等它写完",stop:"立即中断",auto:"跟随 DSH",en:"English",zh:"中文"},notifications:"通知",notificationsHelp:"此标签页不可见时，目标结束或需要你处理会通知一次。",permissions:{default:"允许",granted:"已允许",denied:"已被浏览器禁止",unsupported:"此处不可用"},defaults:"使用默认值",saved:"已保存。",unsaved:"尚未保存。",notSaved:"未保存任何内容，请先修正标出的项。",loopbackOnly:"只有通过 localhost 打开的页面才能查看和修改 DSH 的设置。"};var Ce=t=>t.startsWith("zh")?Te:Ne;var rt=250,st=3e4,it=5,X=class{status="absent";setup;views=new Map;onAlert;#n=navigator.language;#e;#o;#r=0;#p=0;#s=new Set;#t=new Map;#i=new Set;get texts(){return Ce(this.setup?.language??this.#n)}subscribe=e=>(this.#i.add(e),()=>this.#i.delete(e));introduce=()=>{let e=[...new Set([...this.#s].map(({sessionId:n})=>n))];for(let n of this.views.keys())e.includes(n)||this.views.delete(n);this.#d({type:"page",locale:this.#n,sessions:e,hidden:document.hidden,notifies:Se()})};setLocale(e){e!==this.#n&&(this.#n=e,this.introduce())}watch(e){let n={sessionId:e};return this.#s.add(n),this.introduce(),()=>{this.#s.delete(n),this.introduce()}}ask(e){return new Promise(n=>{let o={...e,id:++this.#p};JSON.stringify(o).length>1e6?n({ok:!1,text:this.texts.tooLong}):this.#d(o)?this.#t.set(o.id,n):n({ok:!1,text:this.texts.offline})})}connect(){if(this.#e)return;clearTimeout(this.#o);let e=this.#e=new WebSocket(be(document.baseURI));e.onopen=this.introduce,e.onmessage=({data:n})=>this.#u(JSON.parse(n)),e.onclose=()=>{this.#l(),this.#o=window.setTimeout(()=>this.connect(),Math.min(st,rt*2**this.#r++))}}close(){clearTimeout(this.#o),this.#e&&(this.#e.onclose=null),this.#e?.close(),this.#l()}#l(){this.#e=void 0,this.status!=="absent"&&(this.status=this.#r<it?"lost":"absent");for(let e of this.#t.values())e({ok:!1,text:this.texts.unanswered});this.#t.clear(),this.#a()}#d(e){return this.#e?.readyState!==WebSocket.OPEN?!1:(this.#e.send(JSON.stringify(e)),!0)}#u(e){switch(e.type){case"setup":return this.setup=e.setup,this.status="open",this.#r=0,this.#a();case"view":return this.views.set(e.sessionId,e.view),this.#a();case"alert":return this.onAlert?.(e.alert,e.sessionId);case"answer":this.#t.get(e.id)?.(e.answer),this.#t.delete(e.id)}}#a(){for(let e of[...this.#i])e()}};var Y=w(require("react"),1);var b=w(require("react"),1);function W({title:t,summary:e,body:n,failed:o}){return b.default.createElement("details",{className:"gk gk-row","data-failed":o||void 0},b.default.createElement("summary",null,b.default.createElement(V,{name:"goal"}),b.default.createElement("span",null,t),e&&b.default.createElement("span",{className:"gk-line"},e.slice(0,300))),n&&b.default.createElement("pre",{className:"gk-output"},n))}var Pe={complete:"done",pause:"pause",abandon:"cancel"};function Me({block:t}){let e=k(),{state:n,action:o,objective:r,reason:s,result:a,usage:l}=ve(t),p=e.calls.get(o)??e.goal;if(n==="done"&&Object.hasOwn(Pe,o))return b.default.createElement("article",{className:"gk gk-closing","data-action":o,"aria-label":p},b.default.createElement("h4",null,b.default.createElement(V,{name:Pe[o]}),p),s&&b.default.createElement("p",{className:"gk-text"},s),l&&b.default.createElement("small",null,l));let d=[r,s,a].filter(Boolean).join(`

`);return n==="refused"?b.default.createElement(W,{title:e.refused,summary:a.replace(/^Error: /,""),body:d,failed:!0}):b.default.createElement(W,{title:n==="running"?e.goal:p,summary:r||s||a,body:d})}function Ae({node:{name:t,outcome:e}}){return b.default.createElement("div",{className:"gk gk-reply","data-failed":e?.kind==="error"||void 0},b.default.createElement(V,{name:"goal"}),b.default.createElement("span",null,t),b.default.createElement("p",{className:"gk-text"},e?e.text:"…"))}var Z="conversation.chat.node",Oe={kind:A,target:"chat",match:({type:t,seq:e,data:n})=>t==="user/message"&&oe(A,n.source)?{id:String(e),role:"start"}:null,start:(t,{event:e})=>({seq:e.seq,text:U(e.data.content)}),update:({state:t})=>t,buildViewNode:({key:t,id:e,state:n,start:o})=>n?{key:t,id:e,kind:A,target:"chat",visibility:"visible",data:n,anchorSeq:n.seq,location:o?.location??{kind:"unresolved"}}:null},Le=Y.default.createElement("span",{className:"gk-gone",hidden:!0});function Ie({node:{data:t}}){let e=k();return E(({setup:n})=>n?.showPromptInChat)?Y.default.createElement(W,{title:e.reportPrompt,summary:t.text,body:t.text}):Le}function He(t){return function(n){let o=t.entries(Z).findLast(({options:r})=>r.key==="context"&&!r.priority)?.component;return oe(A,n.node.data.source)?Le:Y.default.createElement(o,{...n})}}var g=w(require("react"),1);var $={roundLimitMode:{kind:"choice",default:"agent",choices:["agent","unlimited","fixed"]},roundLimit:{kind:"count",default:256,min:1,max:1e9},tokenLimit:{kind:"count",default:0,min:0,max:1e12},timeLimitMinutes:{kind:"count",default:0,min:0,max:525600},stallRounds:{kind:"count",default:3,min:0,max:1e9},questionTimeoutSeconds:{kind:"count",default:120,min:1,max:2147483,also:-1},checkInMinutes:{kind:"positive",default:30,max:525600},checkTimeoutSeconds:{kind:"positive",default:600,max:2147483},pauseMode:{kind:"choice",default:"safe",choices:["safe","force"]},safeReasoning:{kind:"choice",default:"wait",choices:["wait","stop"]},progressReports:{kind:"switch",default:!0},everyNSteps:{kind:"count",default:10,min:1,max:500},maxReportsPerTurn:{kind:"count",default:0,min:0,max:1e9},progressPrompt:{kind:"text",default:"",max:4e3},showPromptInChat:{kind:"switch",default:!1},mainAgentOnly:{kind:"switch",default:!0},language:{kind:"choice",default:"auto",choices:["auto","en","zh"]}};var J=Object.keys($),se=t=>typeof t=="number"?String(t):t;function at(t,e){if(typeof t.default!="number")return e;let n=String(e).normalize("NFKC").trim();return/^-?(\d+|\d{1,3}(,\d{3})+)?(\.\d+)?$/.test(n)&&/\d/.test(n)?Number(n.replaceAll(",","")):e}function je({id:t,title:e,help:n,problem:o,children:r}){return g.default.createElement("div",{className:"gk-setting"},g.default.createElement("div",null,g.default.createElement("label",{htmlFor:t},e),g.default.createElement("small",{id:t&&`${t}-help`},n)),r,g.default.createElement(G,{id:`${t}-problem`},o))}function lt({name:t,value:e,problem:n,onChange:o,onEnter:r}){let s=k(),a=(0,g.useId)(),l=$[t],[p,d]=s.settings[t],y={id:a,name:t,"aria-invalid":n!==void 0,"aria-describedby":`${a}-${n?"problem":"help"}`},i={...y,className:"gk-field",value:String(e),onChange:x=>o(x.target.value)};return g.default.createElement(je,{id:a,title:p,help:d,problem:n},(()=>{switch(l.kind){case"switch":return g.default.createElement("input",{...y,type:"checkbox",role:"switch",checked:e===!0,onChange:({target:x})=>o(x.checked)});case"choice":return g.default.createElement("select",{...i},l.choices.map(x=>g.default.createElement("option",{key:x,value:x},s.choices[x])));case"text":return g.default.createElement("textarea",{...i,rows:3});default:return g.default.createElement("input",{...i,autoComplete:"off",onKeyDown:N({Enter:r})})}})())}function De(){let t=S(),e=k(),[n,o]=(0,g.useState)(re),r=()=>{Notification.requestPermission().then(o).then(t.introduce)};return g.default.createElement(je,{title:e.notifications,help:e.notificationsHelp},n==="default"?g.default.createElement(v,{label:e.permissions.default,onClick:r}):g.default.createElement("small",null,e.permissions[n]))}function _e(){let t=S(),e=k(),n=E(({setup:i})=>i?.settings),[o,r]=(0,g.useState)({}),[s,a]=(0,g.useState)();if(!n)return g.default.createElement("div",{className:"gk gk-settings"},g.default.createElement("p",null,e.loopbackOnly),g.default.createElement(De,null));let l=i=>o[i]??se(n[i]),p=J.filter(i=>l(i)!==se(n[i])),d=i=>{r({...o,...i}),a(s?.problems&&!s.ok?{...s,problems:Object.fromEntries(Object.entries(s.problems).filter(([c])=>!(c in i)))}:void 0)},y=async()=>{let i=await t.ask({type:"save",values:Object.fromEntries(p.map(c=>[c,at($[c],l(c))]))});a(i),i.ok&&r(c=>c===o?{}:c),document.querySelector(`.gk-settings [name="${J.find(c=>i.problems?.[c])}"]`)?.focus()};return g.default.createElement("div",{className:"gk gk-settings",role:"group","aria-label":e.settingsTitle},J.map(i=>g.default.createElement(g.default.Fragment,{key:i},e.headings[i]&&g.default.createElement("h3",null,e.headings[i]),g.default.createElement(lt,{name:i,value:l(i),problem:s?.problems?.[i],onChange:c=>d({[i]:c}),onEnter:()=>{y()}}))),g.default.createElement(De,null),g.default.createElement("div",{className:"gk-buttons"},g.default.createElement("span",{className:"gk-hint",role:"status","data-failed":s?.ok===!1||void 0},s?s.ok?e.saved:s.text||e.notSaved:p.length>0&&e.unsaved),g.default.createElement(v,{label:e.defaults,onClick:()=>d(Object.fromEntries(J.map(i=>[i,se($[i].default)])))}),g.default.createElement(v,{label:e.save,primary:!0,disabled:p.length===0,onClick:()=>{y()}})))}var Ve=`/* Colours are the host's tokens, so light and dark need no rules of their own. */
.gk {
  --gk-text: var(--dsw-alias-label-primary);
  --gk-soft: var(--dsw-alias-label-secondary);
  --gk-faint: var(--dsw-alias-label-tertiary);
  --gk-blue: var(--dsw-alias-state-business-primary, #4176e6);
  --gk-green: var(--dsw-alias-state-success-primary, #22c55e);
  --gk-amber: var(--dsw-alias-state-warn-primary, #f59e0b);
  --gk-red: var(--dsw-alias-state-error-primary);
  --gk-rule: var(--dsw-alias-border-l2, #8883);
  --gk-hover: var(--dsw-alias-interactive-bg-hover);
  --gk-panel: var(--dsw-specific-tip, #8881);
  --gk-code: 12px/18px var(--ds-font-family-code, monospace);
  min-width: 0;
  color: var(--gk-text);
  font-size: 13px;
  line-height: 20px;
}
.gk,
.gk * {
  box-sizing: border-box;
}
:where(.gk) :where(p, h3, h4, ul, ol, pre) {
  margin: 0;
  padding: 0;
  list-style: none;
}
:where(.gk) h4 {
  color: var(--gk-faint);
  font-size: 12px;
  font-weight: 400;
}
:where(.gk) small {
  color: var(--gk-faint);
  font-size: 12px;
  line-height: 18px;
}
:where(.gk) code {
  margin-right: 4px;
  font: var(--gk-code);
}
:where(.gk) button {
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}
.gk :focus-visible:not(.gk-popup) {
  outline: 2px solid var(--gk-blue);
  outline-offset: -1px;
}
.gk [aria-disabled='true'] {
  opacity: 0.35;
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
.gk-icon {
  flex: none;
  width: 14px;
  height: 14px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.gk-output {
  max-height: 200px;
  margin-top: 4px;
  padding: 8px 12px;
  overflow: auto;
  border-radius: 8px;
  background: var(--gk-hover);
  color: var(--gk-soft);
  font: var(--gk-code);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

/* Buttons and fields */
.gk-round {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 28px;
  padding: 0;
  border-radius: 50%;
  color: var(--gk-soft);
}
.gk-round[aria-expanded='true'] [data-icon='chevron'] {
  rotate: 180deg;
}
.gk-pill {
  flex: none;
  height: 28px;
  padding: 0 12px;
  border: 1px solid var(--gk-rule);
  border-radius: 14px;
  font-size: 12px;
  white-space: nowrap;
}
.gk :is(.gk-round, .gk-pill, .gk-menu button):hover:not([aria-disabled='true'], .gk-primary) {
  background: var(--gk-hover);
}
.gk-primary {
  border-color: transparent;
  background: var(--dsw-alias-button-primary-fill, #4176e6);
  color: var(--dsw-alias-label-primary-foreground, #fff);
}
.gk-buttons {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 8px;
}
.gk-hint {
  flex: 1;
  min-width: 0;
  color: var(--gk-faint);
  font-size: 12px;
  line-height: 16px;
  overflow-wrap: anywhere;
}
.gk-problem,
.gk-hint[data-failed] {
  color: var(--gk-red);
  font-size: 12px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.gk-field {
  min-width: 0;
  padding: 3px 8px;
  border: 1px solid var(--gk-rule);
  border-radius: 8px;
  background: var(--dsw-alias-bg-layer-1, Field);
  color: var(--gk-text);
  font: inherit;
}
.gk .gk-field:focus {
  border-color: var(--gk-blue);
  outline: 0;
}
.gk .gk-field[aria-invalid='true'] {
  border-color: var(--gk-red);
}
textarea.gk-field {
  width: 100%;
  min-height: 72px;
  max-height: 25vh;
  padding: 6px 8px;
  resize: none;
  field-sizing: content;
}

/* State */
.gk-standing {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 8px;
  font-weight: 500;
  white-space: nowrap;
}
.gk-standing::before,
.gk-item::before {
  content: '';
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--gk-dot, var(--gk-faint));
}
.gk-standing[data-state='running'],
.gk-item[data-running='true'] {
  --gk-dot: var(--gk-blue);
}
.gk-standing[data-state='waiting']::before {
  border: 2px solid var(--gk-dot, var(--gk-blue));
  background: none;
}
.gk-standing[data-attention] {
  --gk-dot: var(--gk-amber);
}
.gk-standing[data-state='blocked'] {
  --gk-dot: var(--gk-red);
}
.gk-badge {
  padding: 0 8px;
  border-radius: 10px;
  background: color-mix(in srgb, var(--gk-dot) 18%, transparent);
  font-size: 12px;
  font-weight: 400;
}
.gk-toolbar,
.gk-header,
.gk-actions {
  display: flex;
  flex: none;
  align-items: center;
  gap: 2px;
}
.gk-toolbar .gk-icon {
  width: 16px;
  height: 16px;
}
.gk-header {
  gap: 2px;
  color: var(--gk-soft);
  font-size: 12px;
}
.gk-header .gk-standing {
  gap: 6px;
  font-weight: 400;
}

/* The bar lines up with the host's other cards above the composer. */
.gk-dock {
  --gk-inset: calc(4 * var(--dsh-composer-dock-inset, 8px));
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  margin-inline: auto;
  container-type: inline-size;
  width: min(
    100% - 2 * var(--dsh-composer-side-clearance, 16px),
    var(--dsh-composer-card-max-width, 780px)
  );
  padding-inline: calc(var(--gk-inset) / 2);
}
.gk-card,
.gk-warning {
  padding: 3px 12px;
  border: 1px solid var(--dsw-alias-border-l1);
  border-radius: 12px;
  background: var(--gk-panel);
}
.gk-warning {
  padding-block: 6px;
  background: color-mix(in srgb, var(--gk-amber) 14%, var(--dsw-alias-bg-base, Canvas));
  font-size: 12px;
  line-height: 18px;
}
.gk-head {
  display: flex;
  align-items: center;
  gap: 0 10px;
  margin-right: -7px;
}
.gk-objective {
  flex: 1;
  color: var(--dsw-alias-label-primary-dimmed);
}
.gk-actions {
  margin-left: auto;
}
.gk-card > :is(p, .gk-gauges, .gk-form) {
  margin: 0 0 4px 16px;
}
.gk-why {
  max-height: 80px;
  overflow-y: auto;
  color: var(--gk-soft);
}
.gk-why span {
  color: var(--gk-text);
}
.gk-progress {
  color: var(--gk-faint);
}
.gk-gauges {
  display: flex;
  flex-wrap: wrap;
  gap: 0 18px;
  color: var(--gk-faint);
  font-size: 12px;
}
.gk-gauge {
  display: inline-flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
}
.gk-gauge b {
  color: var(--gk-soft);
  font-weight: 400;
  font-variant-numeric: tabular-nums;
}
.gk-track {
  width: 40px;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--gk-rule);
}
.gk-track span {
  display: block;
  height: 100%;
  background: var(--gk-blue);
}
.gk-track[data-level='high'] span {
  background: var(--gk-amber);
}
.gk-track[data-level='spent'] span {
  background: var(--gk-red);
}
.gk-form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 2px 0;
}
.gk-raise,
.gk-raise label {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 8px;
  color: var(--gk-soft);
}
.gk-raise input {
  width: 88px;
}
.gk-details {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  max-height: 36vh;
  margin-top: 6px;
  padding: 8px 0 8px 16px;
  overflow-y: auto;
  border-top: 1px solid var(--gk-rule);
}
.gk-long {
  max-height: 120px;
  overflow-y: auto;
}
.gk-item {
  display: flex;
  align-items: center;
  gap: 8px;
}
.gk-item::before {
  width: 6px;
  height: 6px;
}
.gk-item small {
  flex: none;
}
.gk [data-passed='true'] {
  color: var(--gk-green);
}
.gk [data-passed='false'] {
  color: var(--gk-red);
}
.gk-timeline li {
  display: flex;
  align-items: baseline;
  gap: 10px;
  color: var(--gk-soft);
}
.gk-timeline [data-kind='stop'] {
  color: var(--gk-text);
}
.gk-timeline time {
  flex: none;
  color: var(--gk-faint);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}
@container (max-width: 460px) {
  .gk-head {
    flex-wrap: wrap;
  }
  .gk-objective {
    flex-basis: 100%;
    order: 1;
    padding: 0 7px 4px 0;
  }
  .gk-card > :is(p, .gk-gauges, .gk-form) {
    margin-left: 0;
  }
  .gk-details {
    padding-left: 0;
  }
  .gk-card :is(.gk-badge, .gk-hint) {
    display: none;
  }
  .gk-gauges {
    column-gap: 12px;
  }
  .gk-track {
    width: 24px;
  }
  .gk-toolbar {
    gap: 0;
    margin-right: -8px;
  }
  .gk-toolbar .gk-round {
    width: 24px;
  }
}
@media (max-width: 1200px) {
  .gk-header .gk-badge {
    position: absolute;
    clip-path: inset(50%);
  }
}
/* The host's header is full at this width, so the dot stands for the state. */
@media (max-width: 560px) {
  .gk-header {
    margin-left: -6px;
  }
  .gk-header .gk-standing {
    gap: 0;
    font-size: 0;
  }
}
/* Lets the model's name give way, so that our buttons never push Send out of the composer. */
div:has(> [data-slot] > .gk-toolbar) {
  max-width: 100%;
}

.gk-popup {
  position: fixed;
  inset: auto;
  z-index: 1100;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  width: min(320px, 100vw - 16px);
  margin: 0;
  padding: 12px;
  overflow: hidden auto;
  border: 1px solid var(--gk-rule);
  border-radius: 12px;
  outline: 0;
  background: var(--dsw-specific-menu);
  box-shadow: var(--dsw-shadow-lv3, 0 8px 24px #0003);
  white-space: normal;
  backdrop-filter: var(--dsw-menu-backdrop-filter, none);
}
.gk-menu {
  display: grid;
  margin: 0 -8px -8px;
  padding-top: 4px;
  border-top: 1px solid var(--gk-rule);
}
.gk-menu button {
  padding: 7px 8px;
  border-radius: 10px;
  font-size: 14px;
  text-align: start;
}

/* Chat rows */
.gk-row summary,
.gk-reply {
  display: flex;
  align-items: flex-start;
  gap: 8px;
  color: var(--gk-soft);
  font-size: 14px;
  line-height: 24px;
  white-space: nowrap;
}
.gk-row summary {
  cursor: pointer;
}
:is(.gk-row, .gk-reply) .gk-icon {
  margin: 5px -1px 0 1px;
  color: var(--gk-faint);
}
.gk-row .gk-line {
  color: var(--gk-faint);
}
.gk-row .gk-output {
  margin-left: 22px;
}
.gk-reply {
  flex-wrap: wrap;
  row-gap: 0;
}
.gk-reply p {
  flex: 1 1 240px;
  max-height: 70vh;
  overflow-y: auto;
  color: var(--gk-faint);
}
.gk-row .gk-line::before,
.gk-reply > span::after {
  content: '·' / '';
  color: var(--gk-faint);
}
.gk-row .gk-line::before {
  margin-right: 8px;
}
.gk-reply > span::after {
  margin-left: 8px;
}
.gk[data-failed] :is(.gk-icon, .gk-line, p) {
  color: var(--gk-red);
}
.gk-closing {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  margin: 4px 0;
  padding: 12px 16px;
  border: 1px solid var(--gk-rule);
  border-radius: 12px;
}
.gk-closing h4 {
  display: flex;
  align-items: center;
  gap: 8px;
  color: inherit;
  font-size: 14px;
  font-weight: 500;
}
.gk-closing p {
  max-height: 480px;
  overflow-y: auto;
  font-size: 14px;
  line-height: 22px;
}
.gk-closing .gk-icon {
  width: 16px;
  height: 16px;
  color: var(--gk-amber);
  stroke-width: 1.8;
}
.gk-closing[data-action='complete'] .gk-icon {
  color: var(--gk-green);
}
[data-chat-flow-kind]:has(> * > .gk-gone) {
  display: none;
}

/* Settings */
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
.gk-setting {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 24px;
  padding: 12px 0;
  border-bottom: 1px solid var(--gk-rule);
}
.gk-setting > div {
  display: grid;
  flex: 1 1 160px;
  gap: 2px;
  min-width: 0;
  overflow-wrap: anywhere;
}
.gk-setting :is(input, select).gk-field {
  width: 180px;
  max-width: 100%;
  height: 32px;
  scroll-margin: 80px;
}
.gk-setting .gk-problem {
  flex-basis: 100%;
}
.gk-setting [role='switch'] {
  width: 36px;
  height: 20px;
  margin: 0;
  padding: 2px;
  border-radius: 10px;
  background: var(--dsw-alias-label-caption, #8888);
  appearance: none;
  cursor: pointer;
}
.gk-setting [role='switch']::before {
  content: '';
  display: block;
  width: 16px;
  height: 16px;
  border-radius: 50%;
  background: #fff;
}
.gk-setting [role='switch']:checked {
  padding-left: 18px;
  background: var(--gk-blue);
}
.gk-settings > .gk-buttons {
  --gk-sheet: var(--dsw-alias-bg-layer-2, Canvas);
  position: sticky;
  bottom: 0;
  flex-wrap: wrap;
  padding-top: 12px;
  background: var(--gk-sheet);
  box-shadow: 0 24px var(--gk-sheet);
}
.gk-settings .gk-hint {
  flex-basis: 160px;
}

@media (prefers-reduced-motion: no-preference) {
  .gk-standing[data-state='running']::before {
    animation: gk-pulse 1.6s ease-in-out infinite;
  }
}
@keyframes gk-pulse {
  50% {
    opacity: 0.35;
  }
}
@media (forced-colors: active) {
  .gk-setting [role='switch'] {
    appearance: auto;
  }
}
`;var pt=M,ut=[],Q=-17;function _(t,e){try{return e()}catch(n){console.error(`${de}: ${t} is off:`,n);return}}function C(t,e,n,o,r=()=>e.setup!==void 0){let s=a=>(0,ie.createElement)(ee.Provider,{value:e},(0,ie.createElement)(o,{...a,key:a.sessionId}));_(n.name,()=>t.slots.inject(n.name,()=>{let a,l=!1,p=()=>{l!==r()&&(l=!l,a?.(),a=l?_(n.name,()=>t.slots.register(n,s)):void 0)},d=e.subscribe(p);return p(),()=>{d(),a?.()}}))}function gt(t,e){C(t,e,{name:"conversation.input.dock",id:"goal",order:10,priority:Q},ye,()=>e.status!=="absent"),C(t,e,{name:"conversation.input.right",id:M},ge),C(t,e,{name:"conversation.session.header.actions",id:M,order:-100},ce),C(t,e,{name:"tool.call.toolview",key:pe,priority:Q},Me),C(t,e,{name:"settings.section",id:M,order:50,label:()=>e.texts.settingsTitle},_e);for(let n of["goal","pause","resume","cancel"])C(t,e,{name:"conversation.chat.commandview",key:n,priority:Q},Ae)}function ct(){let t=new CSSStyleSheet;return t.replaceSync(Ve),document.adoptedStyleSheets=[...document.adoptedStyleSheets,t],()=>document.adoptedStyleSheets=document.adoptedStyleSheets.filter(e=>e!==t)}function mt(t,e){let n=o=>t.get("sessions")?.open?.(o);return e.onAlert=(o,r)=>_("the notification",()=>Ee(o,()=>n(r))),e.connect(),t.on("connection/reset",()=>e.connect()),document.addEventListener("visibilitychange",e.introduce),()=>{document.removeEventListener("visibilitychange",e.introduce),e.close()}}function ft({locale:t},e){let n=()=>e.setLocale(t.getSnapshot().active);return n(),t.subscribe(n)}function kt(t){_("the page",()=>{let e=new X;t.effect(ct),t.inject(["locale"],n=>_("the page's language",()=>n.effect(()=>ft(n,e)))),t.inject(["slots"],n=>gt(n,e)),we(t,(n,o,r)=>_("showPromptInChat",()=>{C(n,e,{name:Z,key:A},Ie,()=>!0),o.register(Oe),r&&C(n,e,{name:Z,key:"context",priority:Q,locale:"conversation"},He(n.slots),()=>!0)})),t.effect(()=>mt(t,e))})}
return module.exports}});
