"use strict";(()=>{var te=class extends Error{name="UserError"};function Re(t){return t instanceof Error?t.message:String(t)}function ne(t,e){return t.reduce((r,n)=>r+e(n),0)}function Me(t,e){return t<e?-1:+(t>e)}function ye(t){return t.error===void 0&&t.failures.length===0}function xe(t){return t.failures.some(({check:e})=>e==="recording")}function Ie(t){return ne(t.turns,({seconds:e})=>e)}function Ae({turns:t,stateBefore:e},r,n){let o=t.slice(0,r).flatMap(s=>e===void 0?s:s.repeat??s);return[n,e,...o.map(({state:s})=>s)].findLast(s=>s!==
void 0)}function U(t,...e){let r=[],n=o=>{let s=r.at(-1);typeof o=="string"&&typeof s=="string"?r[r.length-1]=s+o:o!==""&&r.push(o)};return t.forEach((o,s)=>{n(o);let a=e[s];typeof a=="string"?n({code:a}):typeof a==
"number"?n(String(a)):a?.forEach(n)}),r}function J(t){return t.map(e=>typeof e=="string"?e:e.code).join("")}var pn=new Uint32Array(65536);function S(t,e){return t.length<=e?t:`${t.slice(0,e).replace(/[\ud800-\udbff]$/,"")}\u2026`}function O(t,e,r=`${e}s`){return`${t} ${t===1?e:r}`}function re(t){return t.kind!=="message"}function be({outcome:t,error:e}){return t??(e===void 0?"ok":"failed")}function oe(t){let e=[],r=Number.NEGATIVE_INFINITY;for(let n of t)n.start>r&&e.push([]),e.at(-1)?.push(n),r=Math.max(r,n.end);return e}var xt=/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu,bt={"\n":"\\n","\r":"\\r","	":"\\t"},St=/\u001b\[[\d;]*[mK]/g;function se(t){return t.replace(xt,e=>bt[e]??`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`)}function je(t,{first:e=0,last:r=1/0,width:n=1/0}={}){let o=t.replace(St,"").trimEnd().split(/\r\n|[\r\n]/),s=o.length-e-r;return(s>1?[...o.slice(0,e),`\u2026 ${s} lines left out`,...o.slice(e+s)]:o).map(
l=>S(se(l.replaceAll("	","  ")),n))}var Le="spec green, trajectory red",H={passing:"passing",fixed:"fixed",flaky:"flaky","newly-failing":"newly failing","still-failing":"still failing",failing:"failing",error:"not evaluated",skipped:"sk\
ipped",removed:"removed"};function Se(t){let e=t.map((n,o)=>o===0&&typeof n=="string"?n.replace(/^[a-z](?=[a-z]*(?:[ ,:]|$))/,s=>s.toUpperCase()):n),r=e.at(-1);return typeof r=="string"&&/[.!?…]\s*$/.test(r)?e:[...e,"."]}function Ne({
turn:t,message:e}){return t===void 0?e:U`turn ${t+1}: ${e}`}function W(t){return t<.9995?`${Math.round(t*1e3)} ms`:t<119.95?`${t.toFixed(1)} s`:`${Math.floor(Math.round(t)/60)} min ${Math.round(t)%60} s`}var De={pass:"met",fail:"not met","not-judged":"not judged"};var ie={good:"\u2713",warning:"!",bad:"\u2717"};var _e={nesting:200,traceBytes:134217728,yamlBytes:8388608,eachBytes:67108864,testReportBytes:134217728,projectFileBytes:134217728,worldBytes:67108864,worldFiles:2e4,runBytes:419430400,relayZipBytes:33554432,
relayBytes:134217728,regexSeconds:10,trials:1e3,smallestAlpha:1e-6,snapshotValues:5e6,recordedCallValues:2e5,logCharacters:16e3,storedTextCharacters:4e3,storedEvidenceCharacters:1e5,judgeCharacters:4e5};function ae(t){return typeof t=="object"&&t!==null&&!Array.isArray(t)}function we(t,e){return t!==void 0&&Object.hasOwn(t,e)?t[e]:void 0}var q=`bigint-${Math.random().toString(36).slice(2)}:`,Tt=new RegExp(
`"${q}(-?\\d+)"`,"g"),V=/["[\]{}]|-?\d[\d.eE+-]*/g,Ct=/\d{16}/,kt=8192,$t=/^-?[1-9]\d{15,99}$/;function Be(t,e=_e.nesting){let r=Et(t,e);try{let n=JSON.parse(t);return r===void 0?n:JSON.parse(r,vt)}catch{return}}function L(t,e){try{return JSON.stringify(t,void 0,e)??"null"}catch{}return(JSON.stringify(
t,(n,o)=>typeof o=="bigint"?`${q}${o}`:o,e)??"null").replace(Tt,"$1")}function R(t){return Array.isArray(t)?`[${t.map(R).join(",")}]`:ae(t)?`{${Object.entries(t).map(([r,n])=>`${R(r)}:${R(n)}`).sort().
join(",")}}`:typeof t=="string"?JSON.stringify(t.normalize("NFC")):typeof t=="number"&&Number.isInteger(t)?String(BigInt(t)):String(t)}function vt(t,e){return typeof e=="string"&&e.startsWith(q)?BigInt(
e.slice(q.length)):e}function Et(t,e){if(t.length<kt&&!Ct.test(t)&&Pt(t)<=e)return;let r="",n=0,o=0;V.lastIndex=0;for(let s=V.exec(t);s;s=V.exec(t)){let[a]=s;if(a==='"')V.lastIndex=Ot(t,s.index);else if(a===
"]"||a==="}")o--;else if(a==="["||a==="{"){if(++o>e)throw new te(`nested deeper than the limit of ${e} levels`)}else $t.test(a)&&!Number.isSafeInteger(Number(a))&&(r+=`${t.slice(n,s.index)}"${q}${a}"`,
n=V.lastIndex)}return n===0?void 0:r+t.slice(n)}function Pt(t){let e=0;for(let r of"[{")for(let n=t.indexOf(r);n!==-1;n=t.indexOf(r,n+1))e++;return e}function Ot(t,e){for(let r=t.indexOf('"',e+1);r!==
-1;r=t.indexOf('"',r+1)){let n=0;for(;t[r-1-n]==="\\";)n++;if(n%2===0)return r+1}return t.length}var Fe=4e3;function i(t,e,...r){let n=document.createElement(t);for(let[o,s]of Object.entries(e))s!==void 0&&n.setAttribute(o,s);for(let o of r)o&&n.append(typeof o=="string"?se(o):o);return n}function M(t,e,...r){
let n=i("button",{type:"button",...t},...r);return n.addEventListener("click",e),n}function G(t){return t.map(e=>typeof e=="string"?e.replace(/\s+/g," "):i("code",{},e.code))}function I(t){return t.toLocaleString(
"en")}function T(t){let e=typeof t=="string"&&t.trim()!==""?t:L(t,2),r=je(e).join(`
`),n=i("pre",{});if(n.textContent=S(r,Fe),r.length<=Fe)return n;let s=M({class:"more"},()=>{n.textContent=r,s.remove()},`Show all ${I(r.length)} characters`);return i("div",{},n,s)}function k(t,e){return i(
"div",{class:"field"},i("h4",{},t),e)}function j(t,e,r=!1){let n=i("details",{},t),o=()=>{n.open&&n.childElementCount===1&&n.append(i("div",{class:"unfolded"},...e()))};return n.addEventListener("togg\
le",o),n.open=r,o(),n}function $(t,e,{first:r=100,noun:n="more"}={}){let o=document.createDocumentFragment();if(o.append(...t.slice(0,r).map(e)),t.length<=r)return o;let a=M({class:"more"},()=>{let l=$(
t.slice(r),e,{noun:n}),c=l.querySelector("summary, button");a.replaceWith(l),c?.focus({preventScroll:!0})},`\u2026 ${I(t.length-r)} ${n}`);return o.append(a),o}var Rt=["q","status","spec","trajectory","fixture","trial","base"];function Y(){let t=new URLSearchParams(location.hash.slice(1));return Object.fromEntries(Rt.map(e=>[e,t.get(e)??void 0]))}function v(t,e=!1){
let r=Object.entries({...Y(),...t}).filter(([,o])=>o),n=`#${new URLSearchParams(r).toString().replaceAll("%2F","/")||"all"}`;e?location.replace(n):location.hash=n}function D(t){return t.replace(/\p{Cs}/gu,
"\uFFFD")}var N={fixture:void 0,trial:void 0,base:void 0};var _=52,Je=5,Mt={ArrowDown:1,ArrowUp:-1,PageDown:10,PageUp:-10,End:Number.POSITIVE_INFINITY,Home:Number.NEGATIVE_INFINITY};function Te({status:t,labels:e,spec:r,score:n}){let o=[H[t],...e,...r==="unk\
nown"?[]:[`spec ${r}`]];return[...new Set(o),...n?[n]:[]]}var le=class{canvas=i("div",{class:"canvas"});element=i("div",{class:"list",role:"listbox",tabindex:"0","aria-label":"Fixtures"},this.canvas);rows=[];selected=-1;constructor(){
this.element.addEventListener("scroll",()=>this.draw()),this.element.addEventListener("keydown",e=>{let r=Mt[e.key];r!==void 0&&(e.preventDefault(),this.move(r))}),addEventListener("resize",()=>this.draw())}show(e,r){
this.rows=e,this.selected=r?e.indexOf(r):-1,this.canvas.style.height=`${e.length*_}px`;let n=Math.max(0,this.selected)*_,{scrollTop:o,clientHeight:s}=this.element;this.element.scrollTop=Math.min(n,Math.
max(o,n+_-s)),this.element.setAttribute("aria-activedescendant",`row-${this.selected}`),this.draw()}move(e){this.selected=Math.max(0,Math.min(this.rows.length-1,this.selected+e));let r=this.rows[this.
selected];r&&v({...N,fixture:D(r.id)},!0)}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/_)-Je),r=this.rows.slice(e,e+Math.ceil(innerHeight/_)+2*Je);this.canvas.replaceChildren(...r.map((n,o)=>this.
option(n,e+o)))}option(e,r){let n={id:`row-${r}`,class:e.tone,role:"option","aria-selected":String(r===this.selected),"aria-posinset":String(r+1),"aria-setsize":String(this.rows.length)},o=i("div",n,i(
"span",{class:"mark","aria-hidden":"true"},ie[e.tone]),i("strong",{},S(e.id,200)),i("span",{class:"muted small"},Te(e).join(" \xB7 ")));return Object.assign(o.style,{top:`${r*_}px`,height:`${_}px`}),o.
addEventListener("click",()=>v({...N,fixture:D(e.id)})),o}};var It=0,He=0;function ce(t){if(++It%10==0&&Date.now()-He>=50){He=Date.now(),setTimeout(t,0);return}let{port1:e,port2:r}=new MessageChannel;e.onmessage=()=>{e.close(),t()},r.postMessage(void 0)}var K=class t{diff(e,r,n={}){let o;typeof n=="function"?(o=n,n={}):"callback"in n&&(o=n.callback);let s=this.castInput(e,n),a=this.castInput(r,n),l=this.removeEmpty(this.tokenize(s,n)),c=this.removeEmpty(
this.tokenize(a,n));return this.diffWithOptionsObj(l,c,n,o)}diffWithOptionsObj(e,r,n,o){var s;let a=x=>{let C=[];for(let P=x;P;){let ee=P.previousComponent;delete P.previousComponent,C.push(P),P=ee}C.
reverse(),p&&(C=this.expandDiscarded(C,p,n));let E=this.buildValues(C,r,e);if(E=this.postProcess(E,n),o){ce(function(){o(E)});return}else return E},l=1,c=e.length+r.length;n.maxEditLength!=null&&(c=Math.
min(c,n.maxEditLength));let u=(s=n.timeout)!==null&&s!==void 0?s:1/0,f=Date.now()+u,d=e.map(x=>this.normalizeToken(x,n)),m=r.map(x=>this.normalizeToken(x,n)),p=this.buildDiscardPlan(e,r,d,m,n),g=p?p.discard.
oldSkNorm:d,b=p?p.discard.newSkNorm:m,h=b.length,y=g.length;if(p&&(c-=p.discard.discardedOld+p.discard.discardedNew),c<0){o&&ce(function(){o(void 0)});return}let w={oldPos:-1,lastComponent:void 0},A=this.
extractCommon(w,b,g,0,n);if(w.oldPos+1>=y&&A+1>=h)return a(w.lastComponent);let B=h+1,F=new Array(y+h+3);F[B]=w;let Z=-1/0,Q=1/0;w.oldPos+1>=y&&(Q=-1),A+1>=h&&(Z=1);let Pe=()=>{for(let x=Math.max(Z,-l);x<=
Math.min(Q,l);x+=2){let C,E=F[B+x-1],P=F[B+x+1];E&&(F[B+x-1]=void 0);let ee=P&&P.oldPos-x<h,Oe=E&&E.oldPos+1<y;if(!ee&&!Oe){F[B+x]=void 0;continue}if(!Oe||ee&&E.oldPos<P.oldPos?C=this.addToPath(P,!0,!1,
0,n):C=this.addToPath(E,!1,!0,1,n),A=this.extractCommon(C,b,g,x,n),C.oldPos+1>=y&&A+1>=h)return a(C.lastComponent)||!0;F[B+x]=C,C.oldPos+1>=y&&(Q=Math.min(Q,x-1)),A+1>=h&&(Z=Math.max(Z,x+1))}l++};if(o)
(function x(){ce(function(){if(l>c||Date.now()>f)return o(void 0);Pe()||x()})})();else for(;l<=c&&Date.now()<=f;){let x=Pe();if(x)return x}}addToPath(e,r,n,o,s){let a=e.lastComponent;return a&&!s.oneChangePerToken&&
a.added===r&&a.removed===n?{oldPos:e.oldPos+o,lastComponent:{count:a.count+1,added:r,removed:n,previousComponent:a.previousComponent}}:{oldPos:e.oldPos+o,lastComponent:{count:1,added:r,removed:n,previousComponent:a}}}extractCommon(e,r,n,o,s){
let a=r.length,l=n.length,c=e.oldPos,u=c-o,f=0;for(;u+1<a&&c+1<l&&this.equals(n[c+1],r[u+1],s);)u++,c++,f++,s.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});
return f&&!s.oneChangePerToken&&(e.lastComponent={count:f,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=c,u}equals(e,r,n){return n.comparator?n.comparator(e,r):e===r}normalizeToken(e,r){
return r.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,r,n,o,s){if(s.comparator||this.equals!==t.prototype.equals)return;let a=Math.min(n.length,o.length),l=0;for(;l<a&&n[l]===o[l];)
l++;let c=new Set;for(let p=l;p<n.length;p++)c.add(n[p]);let u=new Set;for(let p=l;p<o.length;p++)u.add(o[p]);function f(p,g){let b=[],h=[];for(let y=l;y<p.length;y++)!Number.isNaN(p[y])&&g.has(p[y])&&
(b.push(p[y]),h.push(y));return{skNorm:b,skToOrig:h}}let d=f(n,u),m=f(o,c);return{prefixLen:l,discard:{oldSkNorm:d.skNorm,newSkNorm:m.skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:m.skToOrig,discardedOld:n.
length-l-d.skNorm.length,discardedNew:o.length-l-m.skNorm.length}}}expandDiscarded(e,r,n){let{prefixLen:o,discard:s}=r,a=o+s.discardedOld+s.oldSkNorm.length,l=o+s.discardedNew+s.newSkNorm.length,c=[];
function u(g,b,h){if(n.oneChangePerToken)for(let y=0;y<g;y++)c.push({added:b,removed:h,count:1});else g&&c.push({added:b,removed:h,count:g})}u(o,!1,!1);let f=0,d=0,m=o,p=o;for(let g of e)if(g.added)d+=
g.count;else if(g.removed)f+=g.count;else{let b=0;for(let h=0;h<g.count;h++){let y=s.oldSkToOrig[f++],w=s.newSkToOrig[d++];(y!==m||w!==p)&&(u(b,!1,!1),b=0,u(y-m,!1,!0),u(w-p,!0,!1)),b++,m=y+1,p=w+1}u(
b,!1,!1)}return u(a-m,!1,!0),u(l-p,!0,!1),c}removeEmpty(e){let r=[];for(let n=0;n<e.length;n++)e[n]&&r.push(e[n]);return r}castInput(e,r){return e}tokenize(e,r){return Array.from(e)}join(e){return e.join(
"")}postProcess(e,r){return e}get useLongestToken(){return!1}buildValues(e,r,n){let o=e.length,s=0,a=0,l=0;for(;s<o;s++){let c=e[s];if(c.removed)c.value=this.join(n.slice(l,l+c.count)),l+=c.count;else{
if(!c.added&&this.useLongestToken){let u=r.slice(a,a+c.count);u=u.map(function(f,d){let m=n[l+d];return m.length>f.length?m:f}),c.value=this.join(u)}else c.value=this.join(r.slice(a,a+c.count));a+=c.count,
c.added||(l+=c.count)}}return e}};var Ce=class extends K{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){return e}},We=new Ce;function z(t,e,r){return We.diff(t,e,r)}var At=500;var Ge=12;var ue=140;function Ue(t){return t.kind==="model"?`model ${t.name}`.trimEnd():t.name}function jt(t){return t.kind==="model"?"":t.rawArgs!==void 0?`(malformed arguments) ${t.rawArgs}`:t.args===void 0?"":L(t.args)}
function Lt(t,e){let r=be(t);return r==="ok"?"":r==="pending"?"\u2192 pending: awaits approval":`\u2192 ${r}: ${S(t.error??(r==="unknown"?"no result":""),e)}`}function Nt(t){let e=new Map(t.map(n=>[n.
id,n])),r=t.find(({agent:n,parent:o})=>n!==void 0&&o===void 0)?.agent;return n=>{let o=n.parent===void 0?void 0:e.get(n.parent),s=[n.kind==="tool"&&n.inner&&"inner",n.agent!==void 0&&n.agent!==r&&`by ${S(
n.agent,60)}`,o&&`within ${S(Ue(o),60)}`].filter(Boolean);return s.length>0?`(${s.join(", ")})`:""}}function Ve(t,e){return z(t,e,{comparator:(r,n)=>r.key===n.key,maxEditLength:At})}function de(t){let e=(r,n)=>n.map(o=>({...o,key:r+o.key}));return t.turns.flatMap((r,n)=>[...t.turns.length>1?[qe(`\u2500\u2500 turn ${n+1}`)]:[],...e(`${n} first`,Ye(r.steps)),...r.repeat?e(`${n} rep\
eat`,Dt(r.repeat,t,n)):[]])}function qe(t){return{key:t,name:t,args:"",outcome:""}}function Dt(t,{failures:e},r){let[n,o]=[qe("\u2500\u2500 the same input again"),Ye(t.steps)],s=e.filter(l=>l.check===
"idempotent"&&(l.turn??r)===r);if(s.length===0)return[n,...o];let a=o.filter(({name:l})=>s.some(({subject:c})=>c===l));for(let l of[n,...o.length<=Ge?o:a.slice(0,Ge)])l.pinned=!0;return[n,...o]}function Ye(t){
let e=t.filter(re),r=Nt(e);return oe(e).flatMap(n=>{let o=n.map(l=>_t(l,r(l))),s=n.at(-1)?.start??0;return n.every(l=>l.end>=s)?o.sort((l,c)=>Me(l.key,c.key)):o})}function _t(t,e){let r=t.kind==="tool"&&
t.noResults?"ok":be(t),n=t.kind==="tool"?t.args??t.rawArgs??null:null;return{key:R([t.kind,t.name,n,r]),call:t,name:Ue(t),args:jt(t),origin:e,outcome:Lt(t,100)}}function Ke(t,e){if(t.length<=ue)return t;let r=0;for(;r<t.length&&t[r]===e[r];)r++;return r<ue-20||t===e?S(t,ue):S(t,40)+S(t.slice(r-30).replace(/^[\udc00-\udfff]/,""),ue-40)}function ke(t,e){return{rows:de(e).map(r=>({[t]:r,differs:!1})),aligned:!0}}function ze(t,e){let[r,n]=[de(t),de(e)],o=Xe(r,n,s=>s,Bt);return{rows:o??fe(r,n),aligned:o!==void 0}}function Bt(t,e){return Xe(
t,e,r=>({...r,key:r.name}),fe)??fe(t,e)}function Xe(t,e,r,n){let o=Ve(t.map(r),e.map(r));if(o===void 0)return;let s=[],a={base:0,head:0},l=(f,d,m)=>{s.push(m(t.slice(a.base,a.base+f),e.slice(a.head,a.
head+d))),a.base+=f,a.head+=d},[c,u]=[0,0];for(let{added:f,removed:d,count:m}of o)d?c+=m:f?u+=m:(l(c,u,n),l(m,m,fe),[c,u]=[0,0]);return l(c,u,n),s.flat()}function fe(t,e){return Array.from({length:Math.
max(t.length,e.length)},(r,n)=>{let[o,s]=[t[n],e[n]];return{base:o,head:s,differs:o?.key!==s?.key}})}var pe=[{key:"green",label:"green",statuses:["passing","fixed"]},{key:"red",label:"red",statuses:["newly-failing","failing"]},{key:"unwell",label:"flaky or still failing",statuses:["flaky","still-fail\
ing"]},{key:"none",label:"no result",statuses:["error","skipped","removed"]}];function $e({blocking:t,status:e,labels:r}){return[...new Set([...t?["blocking"]:[],H[e],...r])]}function X(t){return t.normalize(
"NFC").toLowerCase()}function me({q:t="",status:e,spec:r,trajectory:n}){let o=X(t).split(/\s+/).filter(Boolean),s=pe.find(({key:a})=>a===n);return a=>{if(r&&a.spec!==r||s&&!s.statuses.includes(a.status)||
e&&!$e(a).includes(e))return!1;let l=o.length>0?X(`${a.id} ${a.keywords}`):"";return o.every(c=>l.includes(c))}}var Ze=3,Ft=6,Jt=20;function Qe(t,e,r){let n=r!==void 0&&(r.error!==void 0||xe(r)),o,s;if(e&&r&&!n)[o,s]=[ze(e,r),["base","head"]];else if(r)[o,s]=[ke("head",r),["head"]];else if(e)[o,s]=[ke("base",e),
["base"]];else return;let{rows:a,aligned:l}=o,c=qt([e,r]),u=a.find(({differs:h})=>h),f=h=>Wt(h,s,c,h===u,t),d=i("div",{}),m=h=>{let y=h===""?a:a.filter(w=>s.some(A=>Vt(w[A],h)));y.length===0?d.replaceChildren(
i("p",{class:"empty"},h?"No step matches.":"No calls.")):d.replaceChildren(h===""&&u?Ht(a,f):$(y,f))};m("");let p=i("input",{type:"search",placeholder:"Find in steps","aria-label":"Find in steps"});p.
addEventListener("input",()=>m(X(p.value.trim())));let g=s.map(h=>{let y=a.filter(A=>A[h]?.call).length,w=h==="base"?`${u?"\u2212 ":""}${t}`:`${u?"+ ":""}here`;return i("div",{},i("strong",{},w),` ${I(
y)} ${y===1?"call":"calls"}`)}),b=[s.length===2&&!u&&`The same calls as on ${t}.`,!l&&"The paths are too different to align, so they are compared step by step.",n&&"The trial was cut short, so its pat\
h is not compared."];return i("section",{},i("div",{class:"bar"},i("h3",{},"Path"),i("span",{class:"muted"},...b),a.length>=Jt&&p),i("div",{class:"path"},i("div",{class:"pair titles"},...g),d))}function Ht(t,e){
let r=[];for(let[o,s]of t.entries()){let a=!t.slice(Math.max(0,o-Ze),o+Ze+1).some(({differs:l})=>l);r.at(-1)?.far!==a&&r.push({rows:[],far:a}),r.at(-1)?.rows.push(s)}let n=r.flatMap(({rows:o,far:s})=>s&&
o.length>=Ft?[o]:o);return $(n,o=>Array.isArray(o)?$(o,e,{first:0,noun:"unchanged steps"}):e(o))}function Wt(t,e,r,n,o){let s=u=>t[u]===void 0?"absent":t.differs?u==="base"?"removed":"added":`same ${u}`,
a=e.map(u=>i("div",{class:s(u)},...Gt(t[u],t[u==="base"?"head":"base"],r))),l=()=>e.map(u=>{let f=t[u]?.call;return f===void 0?i("div",{class:"absent"}):i("div",{"data-side":u==="base"?o:"here"},...Ut(
f))}),c=e.some(u=>t[u]?.call)?j(i("summary",{class:"pair"},...a),()=>[i("div",{class:"pair"},...l())]):i("div",{class:"pair heading"},...a);return n?i("div",{class:"divergence"},i("p",{},"First diverg\
ence"),c):c}function Gt(t,e,r){if(t?.call===void 0)return[t?.name];let{call:n,name:o,args:s,origin:a,outcome:l}=t,c=r.get(n);return[i("span",{class:"number"},String(c?.number)),i("span",{class:"call"},
i("strong",{},S(o,100))," ",a&&i("span",{class:"muted"},`${a} `),l&&i("span",{class:"failed"},`${l} `),i("span",{class:"muted"},Ke(s,e?.args??""))),c?.together&&i("span",{class:"tag",title:"Made toget\
her with the calls beside it"},"together"),n.seconds!==void 0&&i("span",{class:"muted time"},W(n.seconds))]}function Ut(t){let e=t.kind==="tool"?t.rawArgs:void 0,r=t.kind==="tool"?t.result:t.text,n=e??
t.args;return[k(e===void 0?"Arguments":"Malformed arguments",n===void 0?i("p",{class:"muted"},"Not recorded."):T(n)),r!==void 0&&k(t.kind==="tool"?"Result":"Reply",T(r)),t.error!==void 0&&k("Error",T(
t.error)),t.kind==="model"&&t.usage&&i("p",{class:"muted"},O(t.usage.totalTokens,"token"))]}function Vt(t,e){if(t?.call===void 0)return!1;let{call:r,name:n,args:o}=t,s=r.kind==="tool"?r.result:r.text,
a=typeof s=="string"||s===void 0?s:L(s);return X([n,o,a,r.error].join(" ")).includes(e)}function qt(t){let e=new Map;for(let r of t.flatMap(n=>n?.turns??[]))for(let{steps:n}of r.repeat?[r,r.repeat]:[r]){
let o=0;for(let s of oe(n.filter(re)))for(let a of s)e.set(a,{number:++o,together:s.length>1})}return e}var Yt=500;function ge(t,e,r="state"){return ae(t)&&ae(e)?[...new Set([...Object.keys(t),...Object.keys(e)])].flatMap(o=>{let s=/^[\p{L}_$][\p{L}\p{N}_$-]*$/u.test(o)?`.${o}`:`[${JSON.stringify(o)}]`;
return ge(we(t,o),we(e,o),r+s)}):Array.isArray(t)&&Array.isArray(e)?Kt(t,e,r):(t===void 0||e===void 0?t===e:R(t)===R(e))?[]:[{path:r,before:t,after:e}]}function Kt(t,e,r){let n=t.length===e.length?void 0:
z(t.map(R),e.map(R),{maxEditLength:Yt});if(n===void 0)return(t.length>e.length?t:e).flatMap((c,u)=>ge(t[u],e[u],`${r}[${u}]`));let o=[],[s,a]=[0,0];for(let{added:l,removed:c,count:u}of n)for(let f=0;f<
u;f++)c&&o.push({path:`${r}[${s}]`,before:t[s]}),l&&o.push({path:`${r}[${a}]`,after:e[a]}),l||s++,c||a++;return o}var et=300;function rt(t){let e=Math.max(0,...t.map(({trial:n})=>n.turns.length)),r=n=>i("section",{},i("h3",{},e>1?`Turn ${n+1}`:"Outcome"),i("div",{class:"pair outcome"},...t.map(o=>i("div",{},...zt(
o,n)))));return $([...Array(e).keys()],r,{first:20})}function zt({label:t,scenario:e,trial:r},n){let o=r.turns[n];if(o===void 0)return[i("p",{},i("strong",{},t)," did not reach this turn.")];let s=o.input??
e.turns[n]?.input,a=Ae(r,n,e.state),{repeat:l}=o;return[i("p",{},i("strong",{},t),i("span",{class:"muted"},` ${tt(o)}`)),n===0&&e.user&&k("The simulated user's goal",T(e.user.goal)),s!==void 0&&k(e.user?
"The user said":"Input",T(s)),...nt(o,a),l&&j(i("summary",{},`The same input again \xB7 ${tt(l)}`),()=>nt(l,o.state))]}function tt({seconds:t,usage:e}){return[W(t),...e?[O(e.totalTokens,"token")]:[]].
join(" \xB7 ")}function nt({steps:t,output:e,abort:r,state:n},o){let s=t.filter(l=>l.kind==="message"),a=()=>[$(s,({role:l,text:c})=>k(l,T(c)))];return[e!==void 0&&k("Output",T(e)),r&&k(`Ended by a ${r.
kind}`,T(r.message)),n!==void 0&&k("State changes",Xt(ge(o,n))),s.length>0&&j(i("summary",{},O(s.length,"message")),a)]}function Xt(t){if(t.length===0)return i("p",{class:"muted"},"None.");let e=(n,o,s)=>{
if(s===void 0)return;let a=L(s),l=[i("strong",{},o),` ${S(a,et)}`];return a.length<=et?i("div",{class:n},...l):j(i("summary",{class:n},...l),()=>[T(s)])};return i("div",{class:"changes"},$(t,({path:n,
before:o,after:s})=>i("div",{},e("removed",n,o),e("added",n,s)),{first:20}))}function it(t,e,r,n){let{place:o,reasons:s,nextSteps:a}=e,l=ot(n,e.base,r.base),c=ot("here",e.head,r.trial),u=[l,c].filter(g=>g!==void 0),f=(e.head??e.base)?.scenario,[d,...m]=Te(t),p=[st(t,"base",e.base,
l),st(t,"trial",e.head,c)];return i("div",{},i("div",{class:"bar"},i("h2",{},t.id),i("span",{class:`badge ${t.tone}`},d)),i("p",{class:"muted"},o&&i(o.url?"a":"span",{href:o.url},o.text),m.map((g,b)=>o||
b>0?` \xB7 ${g}`:g).join("")),s.length>0&&at(s,t.tone),...a.map(g=>i("p",{class:"next"},...G(g))),u.length>0&&i("section",{class:"trials","aria-label":"Trials"},...p),...u.map(g=>Zt(g,g===c?s:[])),Qe(
n,l?.trial,c?.trial),...u.map(Qt),rt(u),...u.map(en),f&&j(i("summary",{},"What the fixture sends and expects"),()=>[T(f)]))}function ot(t,e,r){let n=e?.trials[Number(r)-1]??e?.trials[e.example];return e&&
n&&{label:t,scenario:e.scenario,trial:n}}function st(t,e,r,n){if(r===void 0||n===void 0)return;let o=(a,l)=>{let c=ye(a)?"good":a.error?"warning":"bad",u=ye(a)?"passed":a.error?H.error:"failed",f={id:`${e}\
-${l}`,class:c,"aria-pressed":String(a===n.trial),"aria-label":`${n.label}, trial ${l+1}: ${u}`};return M(f,()=>v({fixture:D(t.id),[e]:String(l+1)}),i("span",{class:"mark"},ie[c]),` #${l+1} `,i("span",
{class:"muted"},`\xB7 ${W(Ie(a))}`))},s=i("div",{},i("h4",{},e==="base"?`Trials on ${n.label}`:"Trials here"));return s.append(...r.trials.map(o)),s}function Zt({label:t,trial:e},r){let n=[...e.error?
[e.error]:[],...e.failures.map(Ne)].map(Se),o=new Set(r.map(J));if(!n.every(s=>o.has(J(s))))return i("section",{},i("h3",{},`Failures in trial ${e.index+1} (${t})`),at(n,"bad"))}function at(t,e){return i(
"div",{class:`reasons ${e}`},$(t,r=>i("p",{},...G(r))))}function Qt({label:t,trial:{judgements:e=[]}}){if(e.length===0)return;let r=e.map(({model:n,blocking:o,verdict:s,reason:a,turn:l})=>{let c=[o?"b\
locking":"advisory",n,...l===void 0?[]:[`turn ${l+1}`]];return i("div",{class:`reasons ${s==="pass"?"good":"warning"}`},i("p",{},i("strong",{},`Rubric ${De[s]}`),i("span",{class:"muted"},` \xB7 ${c.join(
" \xB7 ")}`)),i("p",{},...G(a)))});return i("section",{},i("h3",{},`Judge (${t})`),...r)}function en({label:t,trial:{log:e,error:r}}){if(e?.trim())return j(i("summary",{},`The agent's log (${t})`),()=>[
T(e)],r!==void 0)}var lt="overview",ct=t=>`batch-${t}`;function dt(){return pt(lt)}var ve;async function ft(t){let e=Math.floor(t/50);return ve?.batch!==e&&(ve={batch:e,details:pt(ct(e))}),(await ve.details)[t%50]}async function pt(t){let e=atob(document.
getElementById(t)?.textContent??""),r=new Uint8Array(e.length).map((o,s)=>e.charCodeAt(s)),n=await new Response(new Blob([r]).stream().pipeThrough(new DecompressionStream("gzip"))).text();return Be(n,
Number.POSITIVE_INFINITY)}var tn=["green","red","unknown"],nn={green:"good",red:"bad",unwell:"warning"};function mt({notices:t,figures:e,rows:r}){return i("section",{"aria-label":"Overview"},...t.map(n=>i("p",{class:"notice"},
...G(n))),i("div",{class:"cards"},r.length>0&&rn(r),e&&on(e)))}function gt({spec:t,trajectory:e}){for(let r of document.querySelectorAll(".grid button"))r.ariaPressed=String(r.dataset.spec===t&&r.dataset.
trajectory===e)}function rn(t){let e=(o,{key:s,label:a})=>{let l=t.filter(me({spec:o,trajectory:s})).length,c=`spec ${o}, trajectory ${a}`,u=()=>{let d=Y(),p=d.spec===o&&d.trajectory===s?{spec:void 0,
trajectory:void 0}:{spec:o,trajectory:s};v({...N,q:void 0,status:void 0,...p})},f={class:`${nn[s]??""} ${c===Le?"unseen":""}`,disabled:l===0?"":void 0,"aria-label":`${c}: ${l}`,"data-spec":o,"data-tra\
jectory":s};return i("td",{},M(f,u,I(l)))},r=pe.map(({label:o})=>i("th",{scope:"col"},o)),n=i("table",{class:"grid"},i("tr",{},i("th",{},"trajectory \u2192"),...r),...tn.map(o=>i("tr",{},i("th",{scope:"\
row"},`spec ${o}`),...pe.map(s=>e(o,s)))));return i("div",{class:"card"},n)}function on({rows:[t=[],...e],caption:r}){let n=i("table",{class:"figures"},i("tr",{},...t.map(o=>i("th",{scope:"col"},o))),
...e.map(([o,...s])=>i("tr",{},i("th",{scope:"row"},o),...s.map(a=>i("td",{},a)))));return i("div",{class:"card"},n,r&&i("p",{class:"muted small"},r))}var he=class{constructor(e){this.rows=e;let r=new Map;for(let n of e.flatMap($e))r.set(n,(r.get(n)??0)+1);for(let[n,o]of r)this.status.append(i("option",{value:n},`${n} (${I(o)})`));this.search.addEventListener(
"input",()=>v({...N,q:this.search.value},!0)),this.status.addEventListener("change",()=>v({...N,status:this.status.value}))}rows;search=i("input",{type:"search",placeholder:"Search ids, tools, reasons",
"aria-label":"Search fixtures"});status=i("select",{"aria-label":"Status"},i("option",{value:""},"Any status"));count=i("span",{role:"status"});clear=M({class:"link"},()=>{this.search.value="",v({q:void 0,
status:void 0,spec:void 0,trajectory:void 0})},"Clear filters");element=i("div",{class:"toolbar"},this.search,this.status,i("p",{class:"muted small"},this.count,this.clear));show({q:e="",status:r="",spec:n,
trajectory:o},s){this.search.value!==e&&(this.search.value=e),this.status.value=r;let a=!!(e||r||n||o),l=`${I(this.rows.length)} ${this.rows.length===1?"fixture":"fixtures"}`;this.count.textContent=a?
`${I(s)} of ${l}`:l,this.clear.hidden=!a}};var ht=document.querySelector("main");async function sn(){document.querySelector("header")?.append(M({class:"theme"},an,"Light / dark"));let t=await dt(),{rows:e,baseLabel:r}=t,n=new he(e),o=new le,s=i(
"article",{class:"card","aria-label":"Fixture"}),a=i("p",{class:"muted small hints"},...Ee("/","search"),...Ee("j","next"),...Ee("k","previous")),l=i("nav",{class:"card"},n.element,o.element,a),c=i("d\
iv",{class:"workspace"},l,s);ht?.replaceChildren(mt(t),...e.length>0?[c]:[]);let u=0;async function f(){let d=++u,m=Y(),p=e.filter(me(m)),g=m.fixture===void 0?p[0]:e.find(({id:w})=>D(w)===m.fixture);n.
show(m,p.length),gt(m),o.show(p,g);let b=g&&await ft(e.indexOf(g));if(d!==u)return;let h=s.contains(document.activeElement)?document.activeElement?.id:void 0,y=m.fixture===void 0?"No fixture matches.":
`This run has no fixture ${m.fixture}.`;s.replaceChildren(g&&b?it(g,b,m,r):i("p",{class:"empty"},y)),h&&document.getElementById(h)?.focus(),s.getBoundingClientRect().top<0&&s.scrollIntoView()}addEventListener(
"hashchange",()=>f().catch(yt)),addEventListener("keydown",d=>{if(!(d.ctrlKey||d.metaKey||d.altKey||d.isComposing)){if(d.target===n.search&&d.key==="Enter")o.element.focus();else{if(d.target instanceof
HTMLInputElement||d.target instanceof HTMLSelectElement)return;if(d.key==="/")n.search.select();else if(d.key==="j"||d.key==="k")o.move(d.key==="j"?1:-1);else return}d.preventDefault()}}),await f()}function Ee(t,e){
return[i("kbd",{},t),` ${e} `]}function an(){let{style:t}=document.documentElement,e=t.colorScheme?t.colorScheme==="dark":matchMedia("(prefers-color-scheme: dark)").matches;t.colorScheme=e?"light":"da\
rk"}function yt(t){let e=`The details cannot be shown: ${Re(t)}. Download the file again, or use a newer browser.`;ht?.prepend(i("p",{class:"notice",role:"alert"},e))}sn().catch(yt);})();
/* Includes the package "diff".
BSD 3-Clause License

Copyright (c) 2009-2015, Kevin Decker <kpdecker@gmail.com>
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
