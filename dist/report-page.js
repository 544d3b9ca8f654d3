"use strict";(()=>{var U=class extends Error{name="UserError"};function Me(t){return t instanceof Error?t.message:String(t)}function ne(t,e){return t.reduce((n,r)=>n+e(r),0)}function Ie(t,e){return t<e?-1:+(t>e)}function ye(t){return t.error===void 0&&t.failures.length===0}function xe(t){return t.failures.some(({check:e})=>e==="recording")}function Ae(t){return ne(t.turns,({seconds:e})=>e)}function je({turns:t,stateBefore:e},n,r){let o=t.slice(0,n).flatMap(s=>e===void 0?s:s.repeat??s);return[r,e,...o.map(({state:s})=>s)].findLast(s=>s!==
void 0)}function V(t,...e){let n=[],r=o=>{let s=n.at(-1);typeof o=="string"&&typeof s=="string"?n[n.length-1]=s+o:o!==""&&n.push(o)};return t.forEach((o,s)=>{r(o);let a=e[s];typeof a=="string"?r({code:a}):typeof a==
"number"?r(String(a)):a?.forEach(r)}),n}function J(t){return t.map(e=>typeof e=="string"?e:e.code).join("")}var hn=new Uint32Array(65536);function S(t,e){return t.length<=e?t:`${t.slice(0,e).replace(/[\ud800-\udbff]$/,"")}\u2026`}function O(t,e,n=`${e}s`){return`${t} ${t===1?e:n}`}function re(t){return t.kind!=="message"}function be({outcome:t,error:e}){return t??(e===void 0?"ok":"failed")}function oe(t){let e=[],n=Number.NEGATIVE_INFINITY;for(let r of t)r.start>n&&e.push([]),e.at(-1)?.push(r),n=Math.max(n,r.end);return e}var St=/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu,wt={"\n":"\\n","\r":"\\r","	":"\\t"},Tt=/\u001b\[[\d;]*[mK]/g;function se(t){return t.replace(St,e=>wt[e]??`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Le(t,{first:e=0,last:n=1/0,width:r=1/0}={}){let o=t.replace(Tt,"").trimEnd().split(/\r\n|[\r\n]/),s=o.length-e-n;return(s>1?[...o.slice(0,e),`\u2026 ${s} lines left out`,...o.slice(e+s)]:o).map(
l=>S(se(l.replaceAll("	","  ")),r))}var Ne="spec green, trajectory red",H={passing:"passing",fixed:"fixed",flaky:"flaky","newly-failing":"newly failing","still-failing":"still failing",failing:"failing",error:"not evaluated",skipped:"sk\
ipped",removed:"removed"};function Se(t){let e=t.map((r,o)=>o===0&&typeof r=="string"?r.replace(/^[a-z](?=[a-z]*(?:[ ,:]|$))/,s=>s.toUpperCase()):r),n=e.at(-1);return typeof n=="string"&&/[.!?…]\s*$/.test(n)?e:[...e,"."]}function De({
turn:t,message:e}){return t===void 0?e:V`turn ${t+1}: ${e}`}function W(t){return t<.9995?`${Math.round(t*1e3)} ms`:t<119.95?`${t.toFixed(1)} s`:`${Math.floor(Math.round(t)/60)} min ${Math.round(t)%60} s`}var _e={pass:"met",fail:"not met","not-judged":"not judged"};var ie={good:"\u2713",warning:"!",bad:"\u2717"};var Be={nesting:200,traceBytes:134217728,yamlBytes:8388608,eachBytes:67108864,testReportBytes:134217728,projectFileBytes:134217728,worldBytes:67108864,worldFiles:2e4,runBytes:419430400,wholeRunBytes:16777216,
relayZipBytes:33554432,relayBytes:134217728,regexSeconds:10,trials:1e3,smallestAlpha:1e-6,snapshotValues:5e6,recordedCallValues:2e5,turnCalls:1e4,turnBytes:134217728,runawaySteps:100,logCharacters:16e3,
storedTextCharacters:4e3,storedEvidenceCharacters:1e5,judgeCharacters:4e5};var we=class extends U{};function ae(t){return typeof t=="object"&&t!==null&&!Array.isArray(t)}function Te(t,e){return t!==void 0&&Object.hasOwn(t,e)?t[e]:void 0}var Y=`bigint-${Math.random().toString(
36).slice(2)}:`,kt=new RegExp(`"${Y}(-?\\d+)"`,"g"),q=/["[\]{}]|-?\d[\d.eE+-]*/g,$t=/\d{16}/,vt=8192,Et=/^-?[1-9]\d{15,99}$/;function Fe(t,e=Be.nesting){let n=Rt(t,e);try{let r=JSON.parse(t);return n===void 0?r:JSON.parse(n,Ot)}catch{return}}function L(t,e){try{return Pt(t,e)}catch(n){throw Je(n)?new we("There is more data \
than Node can write as one text. Run fewer fixtures or trials at once."):n}}function Je(t){return t instanceof RangeError&&t.message==="Invalid string length"}function Pt(t,e){try{return JSON.stringify(
t,void 0,e)??"null"}catch(r){if(Je(r))throw r}return(JSON.stringify(t,(r,o)=>typeof o=="bigint"?`${Y}${o}`:o,e)??"null").replace(kt,"$1")}function R(t){return Array.isArray(t)?`[${t.map(R).join(",")}]`:
ae(t)?`{${Object.entries(t).map(([n,r])=>`${R(n)}:${R(r)}`).sort().join(",")}}`:typeof t=="string"?JSON.stringify(t.normalize("NFC")):typeof t=="number"&&Number.isInteger(t)?String(BigInt(t)):String(t)}
function Ot(t,e){return typeof e=="string"&&e.startsWith(Y)?BigInt(e.slice(Y.length)):e}function Rt(t,e){if(t.length<vt&&!$t.test(t)&&Mt(t)<=e)return;let n="",r=0,o=0;q.lastIndex=0;for(let s=q.exec(t);s;s=
q.exec(t)){let[a]=s;if(a==='"')q.lastIndex=It(t,s.index);else if(a==="]"||a==="}")o--;else if(a==="["||a==="{"){if(++o>e)throw new U(`nested deeper than the limit of ${e} levels`)}else Et.test(a)&&!Number.
isSafeInteger(Number(a))&&(n+=`${t.slice(r,s.index)}"${Y}${a}"`,r=q.lastIndex)}return r===0?void 0:n+t.slice(r)}function Mt(t){let e=0;for(let n of"[{")for(let r=t.indexOf(n);r!==-1;r=t.indexOf(n,r+1))
e++;return e}function It(t,e){for(let n=t.indexOf('"',e+1);n!==-1;n=t.indexOf('"',n+1)){let r=0;for(;t[n-1-r]==="\\";)r++;if(r%2===0)return n+1}return t.length}var He=4e3;function i(t,e,...n){let r=document.createElement(t);for(let[o,s]of Object.entries(e))s!==void 0&&r.setAttribute(o,s);for(let o of n)o&&r.append(typeof o=="string"?se(o):o);return r}function M(t,e,...n){
let r=i("button",{type:"button",...t},...n);return r.addEventListener("click",e),r}function G(t){return t.map(e=>typeof e=="string"?e.replace(/\s+/g," "):i("code",{},e.code))}function I(t){return t.toLocaleString(
"en")}function T(t){let e=typeof t=="string"&&t.trim()!==""?t:L(t,2),n=Le(e).join(`
`),r=i("pre",{});if(r.textContent=S(n,He),n.length<=He)return r;let s=M({class:"more"},()=>{r.textContent=n,s.remove()},`Show all ${I(n.length)} characters`);return i("div",{},r,s)}function k(t,e){return i(
"div",{class:"field"},i("h4",{},t),e)}function j(t,e,n=!1){let r=i("details",{},t),o=()=>{r.open&&r.childElementCount===1&&r.append(i("div",{class:"unfolded"},...e()))};return r.addEventListener("togg\
le",o),r.open=n,o(),r}function $(t,e,{first:n=100,noun:r="more"}={}){let o=document.createDocumentFragment();if(o.append(...t.slice(0,n).map(e)),t.length<=n)return o;let a=M({class:"more"},()=>{let l=$(
t.slice(n),e,{noun:r}),c=l.querySelector("summary, button");a.replaceWith(l),c?.focus({preventScroll:!0})},`\u2026 ${I(t.length-n)} ${r}`);return o.append(a),o}var At=["q","status","spec","trajectory","fixture","trial","base"];function K(){let t=new URLSearchParams(location.hash.slice(1));return Object.fromEntries(At.map(e=>[e,t.get(e)??void 0]))}function v(t,e=!1){
let n=Object.entries({...K(),...t}).filter(([,o])=>o),r=`#${new URLSearchParams(n).toString().replaceAll("%2F","/")||"all"}`;e?location.replace(r):location.hash=r}function D(t){return t.replace(/\p{Cs}/gu,
"\uFFFD")}var N={fixture:void 0,trial:void 0,base:void 0};var _=52,We=5,jt={ArrowDown:1,ArrowUp:-1,PageDown:10,PageUp:-10,End:Number.POSITIVE_INFINITY,Home:Number.NEGATIVE_INFINITY};function Ce({status:t,labels:e,spec:n,score:r}){let o=[H[t],...e,...n==="unk\
nown"?[]:[`spec ${n}`]];return[...new Set(o),...r?[r]:[]]}var le=class{canvas=i("div",{class:"canvas"});element=i("div",{class:"list",role:"listbox",tabindex:"0","aria-label":"Fixtures"},this.canvas);rows=[];selected=-1;constructor(){
this.element.addEventListener("scroll",()=>this.draw()),this.element.addEventListener("keydown",e=>{let n=jt[e.key];n!==void 0&&(e.preventDefault(),this.move(n))}),addEventListener("resize",()=>this.draw())}show(e,n){
this.rows=e,this.selected=n?e.indexOf(n):-1,this.canvas.style.height=`${e.length*_}px`;let r=Math.max(0,this.selected)*_,{scrollTop:o,clientHeight:s}=this.element;this.element.scrollTop=Math.min(r,Math.
max(o,r+_-s)),this.element.setAttribute("aria-activedescendant",`row-${this.selected}`),this.draw()}move(e){this.selected=Math.max(0,Math.min(this.rows.length-1,this.selected+e));let n=this.rows[this.
selected];n&&v({...N,fixture:D(n.id)},!0)}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/_)-We),n=this.rows.slice(e,e+Math.ceil(innerHeight/_)+2*We);this.canvas.replaceChildren(...n.map((r,o)=>this.
option(r,e+o)))}option(e,n){let r={id:`row-${n}`,class:e.tone,role:"option","aria-selected":String(n===this.selected),"aria-posinset":String(n+1),"aria-setsize":String(this.rows.length)},o=i("div",r,i(
"span",{class:"mark","aria-hidden":"true"},ie[e.tone]),i("strong",{},S(e.id,200)),i("span",{class:"muted small"},Ce(e).join(" \xB7 ")));return Object.assign(o.style,{top:`${n*_}px`,height:`${_}px`}),o.
addEventListener("click",()=>v({...N,fixture:D(e.id)})),o}};var Lt=0,Ge=0;function ce(t){if(++Lt%10==0&&Date.now()-Ge>=50){Ge=Date.now(),setTimeout(t,0);return}let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>{e.close(),t()},n.postMessage(void 0)}var z=class t{diff(e,n,r={}){let o;typeof r=="function"?(o=r,r={}):"callback"in r&&(o=r.callback);let s=this.castInput(e,r),a=this.castInput(n,r),l=this.removeEmpty(this.tokenize(s,r)),c=this.removeEmpty(
this.tokenize(a,r));return this.diffWithOptionsObj(l,c,r,o)}diffWithOptionsObj(e,n,r,o){var s;let a=x=>{let C=[];for(let P=x;P;){let te=P.previousComponent;delete P.previousComponent,C.push(P),P=te}C.
reverse(),p&&(C=this.expandDiscarded(C,p,r));let E=this.buildValues(C,n,e);if(E=this.postProcess(E,r),o){ce(function(){o(E)});return}else return E},l=1,c=e.length+n.length;r.maxEditLength!=null&&(c=Math.
min(c,r.maxEditLength));let u=(s=r.timeout)!==null&&s!==void 0?s:1/0,f=Date.now()+u,d=e.map(x=>this.normalizeToken(x,r)),m=n.map(x=>this.normalizeToken(x,r)),p=this.buildDiscardPlan(e,n,d,m,r),g=p?p.discard.
oldSkNorm:d,b=p?p.discard.newSkNorm:m,h=b.length,y=g.length;if(p&&(c-=p.discard.discardedOld+p.discard.discardedNew),c<0){o&&ce(function(){o(void 0)});return}let w={oldPos:-1,lastComponent:void 0},A=this.
extractCommon(w,b,g,0,r);if(w.oldPos+1>=y&&A+1>=h)return a(w.lastComponent);let B=h+1,F=new Array(y+h+3);F[B]=w;let Q=-1/0,ee=1/0;w.oldPos+1>=y&&(ee=-1),A+1>=h&&(Q=1);let Oe=()=>{for(let x=Math.max(Q,
-l);x<=Math.min(ee,l);x+=2){let C,E=F[B+x-1],P=F[B+x+1];E&&(F[B+x-1]=void 0);let te=P&&P.oldPos-x<h,Re=E&&E.oldPos+1<y;if(!te&&!Re){F[B+x]=void 0;continue}if(!Re||te&&E.oldPos<P.oldPos?C=this.addToPath(
P,!0,!1,0,r):C=this.addToPath(E,!1,!0,1,r),A=this.extractCommon(C,b,g,x,r),C.oldPos+1>=y&&A+1>=h)return a(C.lastComponent)||!0;F[B+x]=C,C.oldPos+1>=y&&(ee=Math.min(ee,x-1)),A+1>=h&&(Q=Math.max(Q,x+1))}
l++};if(o)(function x(){ce(function(){if(l>c||Date.now()>f)return o(void 0);Oe()||x()})})();else for(;l<=c&&Date.now()<=f;){let x=Oe();if(x)return x}}addToPath(e,n,r,o,s){let a=e.lastComponent;return a&&
!s.oneChangePerToken&&a.added===n&&a.removed===r?{oldPos:e.oldPos+o,lastComponent:{count:a.count+1,added:n,removed:r,previousComponent:a.previousComponent}}:{oldPos:e.oldPos+o,lastComponent:{count:1,added:n,
removed:r,previousComponent:a}}}extractCommon(e,n,r,o,s){let a=n.length,l=r.length,c=e.oldPos,u=c-o,f=0;for(;u+1<a&&c+1<l&&this.equals(r[c+1],n[u+1],s);)u++,c++,f++,s.oneChangePerToken&&(e.lastComponent=
{count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return f&&!s.oneChangePerToken&&(e.lastComponent={count:f,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=c,u}equals(e,n,r){
return r.comparator?r.comparator(e,n):e===n}normalizeToken(e,n){return n.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,n,r,o,s){if(s.comparator||this.equals!==t.prototype.equals)
return;let a=Math.min(r.length,o.length),l=0;for(;l<a&&r[l]===o[l];)l++;let c=new Set;for(let p=l;p<r.length;p++)c.add(r[p]);let u=new Set;for(let p=l;p<o.length;p++)u.add(o[p]);function f(p,g){let b=[],
h=[];for(let y=l;y<p.length;y++)!Number.isNaN(p[y])&&g.has(p[y])&&(b.push(p[y]),h.push(y));return{skNorm:b,skToOrig:h}}let d=f(r,u),m=f(o,c);return{prefixLen:l,discard:{oldSkNorm:d.skNorm,newSkNorm:m.
skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:m.skToOrig,discardedOld:r.length-l-d.skNorm.length,discardedNew:o.length-l-m.skNorm.length}}}expandDiscarded(e,n,r){let{prefixLen:o,discard:s}=n,a=o+s.discardedOld+
s.oldSkNorm.length,l=o+s.discardedNew+s.newSkNorm.length,c=[];function u(g,b,h){if(r.oneChangePerToken)for(let y=0;y<g;y++)c.push({added:b,removed:h,count:1});else g&&c.push({added:b,removed:h,count:g})}
u(o,!1,!1);let f=0,d=0,m=o,p=o;for(let g of e)if(g.added)d+=g.count;else if(g.removed)f+=g.count;else{let b=0;for(let h=0;h<g.count;h++){let y=s.oldSkToOrig[f++],w=s.newSkToOrig[d++];(y!==m||w!==p)&&(u(
b,!1,!1),b=0,u(y-m,!1,!0),u(w-p,!0,!1)),b++,m=y+1,p=w+1}u(b,!1,!1)}return u(a-m,!1,!0),u(l-p,!0,!1),c}removeEmpty(e){let n=[];for(let r=0;r<e.length;r++)e[r]&&n.push(e[r]);return n}castInput(e,n){return e}tokenize(e,n){
return Array.from(e)}join(e){return e.join("")}postProcess(e,n){return e}get useLongestToken(){return!1}buildValues(e,n,r){let o=e.length,s=0,a=0,l=0;for(;s<o;s++){let c=e[s];if(c.removed)c.value=this.
join(r.slice(l,l+c.count)),l+=c.count;else{if(!c.added&&this.useLongestToken){let u=n.slice(a,a+c.count);u=u.map(function(f,d){let m=r[l+d];return m.length>f.length?m:f}),c.value=this.join(u)}else c.value=
this.join(n.slice(a,a+c.count));a+=c.count,c.added||(l+=c.count)}}return e}};var ke=class extends z{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){return e}},Ue=new ke;function X(t,e,n){return Ue.diff(t,e,n)}var Nt=500;var Ve=12;var ue=140;function qe(t){return t.kind==="model"?`model ${t.name}`.trimEnd():t.name}function Dt(t){return t.kind==="model"?"":t.rawArgs!==void 0?`(malformed arguments) ${t.rawArgs}`:t.args===void 0?"":L(t.args)}
function _t(t,e){let n=be(t);return n==="ok"?"":n==="pending"?"\u2192 pending: awaits approval":`\u2192 ${n}: ${S(t.error??(n==="unknown"?"no result":""),e)}`}function Bt(t){let e=new Map(t.map(r=>[r.
id,r])),n=t.find(({agent:r,parent:o})=>r!==void 0&&o===void 0)?.agent;return r=>{let o=r.parent===void 0?void 0:e.get(r.parent),s=[r.kind==="tool"&&r.inner&&"inner",r.agent!==void 0&&r.agent!==n&&`by ${S(
r.agent,60)}`,o&&`within ${S(qe(o),60)}`].filter(Boolean);return s.length>0?`(${s.join(", ")})`:""}}function Ye(t,e){return X(t,e,{comparator:(n,r)=>n.key===r.key,maxEditLength:Nt})}function de(t){let e=(n,r)=>r.map(o=>({...o,key:n+o.key}));return t.turns.flatMap((n,r)=>[...t.turns.length>1?[Ke(`\u2500\u2500 turn ${r+1}`)]:[],...e(`${r} first`,ze(n.steps)),...n.repeat?e(`${r} rep\
eat`,Ft(n.repeat,t,r)):[]])}function Ke(t){return{key:t,name:t,args:"",outcome:""}}function Ft(t,{failures:e},n){let[r,o]=[Ke("\u2500\u2500 the same input again"),ze(t.steps)],s=e.filter(l=>l.check===
"idempotent"&&(l.turn??n)===n);if(s.length===0)return[r,...o];let a=o.filter(({name:l})=>s.some(({subject:c})=>c===l));for(let l of[r,...o.length<=Ve?o:a.slice(0,Ve)])l.pinned=!0;return[r,...o]}function ze(t){
let e=t.filter(re),n=Bt(e);return oe(e).flatMap(r=>{let o=r.map(l=>Jt(l,n(l))),s=r.at(-1)?.start??0;return r.every(l=>l.end>=s)?o.sort((l,c)=>Ie(l.key,c.key)):o})}function Jt(t,e){let n=t.kind==="tool"&&
t.noResults?"ok":be(t),r=t.kind==="tool"?t.args??t.rawArgs??null:null;return{key:R([t.kind,t.name,r,n]),call:t,name:qe(t),args:Dt(t),origin:e,outcome:_t(t,100)}}function Xe(t,e){if(t.length<=ue)return t;let n=0;for(;n<t.length&&t[n]===e[n];)n++;return n<ue-20||t===e?S(t,ue):S(t,40)+S(t.slice(n-30).replace(/^[\udc00-\udfff]/,""),ue-40)}function $e(t,e){return{rows:de(e).map(n=>({[t]:n,differs:!1})),aligned:!0}}function Ze(t,e){let[n,r]=[de(t),de(e)],o=Qe(n,r,s=>s,Ht);return{rows:o??fe(n,r),aligned:o!==void 0}}function Ht(t,e){return Qe(
t,e,n=>({...n,key:n.name}),fe)??fe(t,e)}function Qe(t,e,n,r){let o=Ye(t.map(n),e.map(n));if(o===void 0)return;let s=[],a={base:0,head:0},l=(f,d,m)=>{s.push(m(t.slice(a.base,a.base+f),e.slice(a.head,a.
head+d))),a.base+=f,a.head+=d},[c,u]=[0,0];for(let{added:f,removed:d,count:m}of o)d?c+=m:f?u+=m:(l(c,u,r),l(m,m,fe),[c,u]=[0,0]);return l(c,u,r),s.flat()}function fe(t,e){return Array.from({length:Math.
max(t.length,e.length)},(n,r)=>{let[o,s]=[t[r],e[r]];return{base:o,head:s,differs:o?.key!==s?.key}})}var pe=[{key:"green",label:"green",statuses:["passing","fixed"]},{key:"red",label:"red",statuses:["newly-failing","failing"]},{key:"unwell",label:"flaky or still failing",statuses:["flaky","still-fail\
ing"]},{key:"none",label:"no result",statuses:["error","skipped","removed"]}];function ve({blocking:t,status:e,labels:n}){return[...new Set([...t?["blocking"]:[],H[e],...n])]}function Z(t){return t.normalize(
"NFC").toLowerCase()}function me({q:t="",status:e,spec:n,trajectory:r}){let o=Z(t).split(/\s+/).filter(Boolean),s=pe.find(({key:a})=>a===r);return a=>{if(n&&a.spec!==n||s&&!s.statuses.includes(a.status)||
e&&!ve(a).includes(e))return!1;let l=o.length>0?Z(`${a.id} ${a.keywords}`):"";return o.every(c=>l.includes(c))}}var et=3,Wt=6,Gt=20;function tt(t,e,n){let r=n!==void 0&&(n.error!==void 0||xe(n)),o,s;if(e&&n&&!r)[o,s]=[Ze(e,n),["base","head"]];else if(n)[o,s]=[$e("head",n),["head"]];else if(e)[o,s]=[$e("base",e),
["base"]];else return;let{rows:a,aligned:l}=o,c=zt([e,n]),u=a.find(({differs:h})=>h),f=h=>Vt(h,s,c,h===u,t),d=i("div",{}),m=h=>{let y=h===""?a:a.filter(w=>s.some(A=>Kt(w[A],h)));y.length===0?d.replaceChildren(
i("p",{class:"empty"},h?"No step matches.":"No calls.")):d.replaceChildren(h===""&&u?Ut(a,f):$(y,f))};m("");let p=i("input",{type:"search",placeholder:"Find in steps","aria-label":"Find in steps"});p.
addEventListener("input",()=>m(Z(p.value.trim())));let g=s.map(h=>{let y=a.filter(A=>A[h]?.call).length,w=h==="base"?`${u?"\u2212 ":""}${t}`:`${u?"+ ":""}here`;return i("div",{},i("strong",{},w),` ${I(
y)} ${y===1?"call":"calls"}`)}),b=[s.length===2&&!u&&`The same calls as on ${t}.`,!l&&"The paths are too different to align, so they are compared step by step.",r&&"The trial was cut short, so its pat\
h is not compared."];return i("section",{},i("div",{class:"bar"},i("h3",{},"Path"),i("span",{class:"muted"},...b),a.length>=Gt&&p),i("div",{class:"path"},i("div",{class:"pair titles"},...g),d))}function Ut(t,e){
let n=[];for(let[o,s]of t.entries()){let a=!t.slice(Math.max(0,o-et),o+et+1).some(({differs:l})=>l);n.at(-1)?.far!==a&&n.push({rows:[],far:a}),n.at(-1)?.rows.push(s)}let r=n.flatMap(({rows:o,far:s})=>s&&
o.length>=Wt?[o]:o);return $(r,o=>Array.isArray(o)?$(o,e,{first:0,noun:"unchanged steps"}):e(o))}function Vt(t,e,n,r,o){let s=u=>t[u]===void 0?"absent":t.differs?u==="base"?"removed":"added":`same ${u}`,
a=e.map(u=>i("div",{class:s(u)},...qt(t[u],t[u==="base"?"head":"base"],n))),l=()=>e.map(u=>{let f=t[u]?.call;return f===void 0?i("div",{class:"absent"}):i("div",{"data-side":u==="base"?o:"here"},...Yt(
f))}),c=e.some(u=>t[u]?.call)?j(i("summary",{class:"pair"},...a),()=>[i("div",{class:"pair"},...l())]):i("div",{class:"pair heading"},...a);return r?i("div",{class:"divergence"},i("p",{},"First diverg\
ence"),c):c}function qt(t,e,n){if(t?.call===void 0)return[t?.name];let{call:r,name:o,args:s,origin:a,outcome:l}=t,c=n.get(r);return[i("span",{class:"number"},String(c?.number)),i("span",{class:"call"},
i("strong",{},S(o,100))," ",a&&i("span",{class:"muted"},`${a} `),l&&i("span",{class:"failed"},`${l} `),i("span",{class:"muted"},Xe(s,e?.args??""))),c?.together&&i("span",{class:"tag",title:"Made toget\
her with the calls beside it"},"together"),r.seconds!==void 0&&i("span",{class:"muted time"},W(r.seconds))]}function Yt(t){let e=t.kind==="tool"?t.rawArgs:void 0,n=t.kind==="tool"?t.result:t.text,r=e??
t.args;return[k(e===void 0?"Arguments":"Malformed arguments",r===void 0?i("p",{class:"muted"},"Not recorded."):T(r)),n!==void 0&&k(t.kind==="tool"?"Result":"Reply",T(n)),t.error!==void 0&&k("Error",T(
t.error)),t.kind==="model"&&t.usage&&i("p",{class:"muted"},O(t.usage.totalTokens,"token"))]}function Kt(t,e){if(t?.call===void 0)return!1;let{call:n,name:r,args:o}=t,s=n.kind==="tool"?n.result:n.text,
a=typeof s=="string"||s===void 0?s:L(s);return Z([r,o,a,n.error].join(" ")).includes(e)}function zt(t){let e=new Map;for(let n of t.flatMap(r=>r?.turns??[]))for(let{steps:r}of n.repeat?[n,n.repeat]:[n]){
let o=0;for(let s of oe(r.filter(re)))for(let a of s)e.set(a,{number:++o,together:s.length>1})}return e}var Xt=500;function ge(t,e,n="state"){return ae(t)&&ae(e)?[...new Set([...Object.keys(t),...Object.keys(e)])].flatMap(o=>{let s=/^[\p{L}_$][\p{L}\p{N}_$-]*$/u.test(o)?`.${o}`:`[${JSON.stringify(o)}]`;
return ge(Te(t,o),Te(e,o),n+s)}):Array.isArray(t)&&Array.isArray(e)?Zt(t,e,n):(t===void 0||e===void 0?t===e:R(t)===R(e))?[]:[{path:n,before:t,after:e}]}function Zt(t,e,n){let r=t.length===e.length?void 0:
X(t.map(R),e.map(R),{maxEditLength:Xt});if(r===void 0)return(t.length>e.length?t:e).flatMap((c,u)=>ge(t[u],e[u],`${n}[${u}]`));let o=[],[s,a]=[0,0];for(let{added:l,removed:c,count:u}of r)for(let f=0;f<
u;f++)c&&o.push({path:`${n}[${s}]`,before:t[s]}),l&&o.push({path:`${n}[${a}]`,after:e[a]}),l||s++,c||a++;return o}var nt=300;function st(t){let e=Math.max(0,...t.map(({trial:r})=>r.turns.length)),n=r=>i("section",{},i("h3",{},e>1?`Turn ${r+1}`:"Outcome"),i("div",{class:"pair outcome"},...t.map(o=>i("div",{},...Qt(
o,r)))));return $([...Array(e).keys()],n,{first:20})}function Qt({label:t,scenario:e,trial:n},r){let o=n.turns[r];if(o===void 0)return[i("p",{},i("strong",{},t)," did not reach this turn.")];let s=o.input??
e.turns[r]?.input,a=je(n,r,e.state),{repeat:l}=o;return[i("p",{},i("strong",{},t),i("span",{class:"muted"},` ${rt(o)}`)),n.outline&&i("p",{class:"muted"},"The run was large, so this trial's values wer\
e not stored."),r===0&&e.user&&k("The simulated user's goal",T(e.user.goal)),s!==void 0&&k(e.user?"The user said":"Input",T(s)),...ot(o,a),l&&j(i("summary",{},`The same input again \xB7 ${rt(l)}`),()=>ot(
l,o.state))]}function rt({seconds:t,usage:e}){return[W(t),...e?[O(e.totalTokens,"token")]:[]].join(" \xB7 ")}function ot({steps:t,output:e,abort:n,state:r},o){let s=t.filter(l=>l.kind==="message"),a=()=>[
$(s,({role:l,text:c})=>k(l,T(c)))];return[e!==void 0&&k("Output",T(e)),n&&k(`Ended by a ${n.kind}`,T(n.message)),r!==void 0&&k("State changes",en(ge(o,r))),s.length>0&&j(i("summary",{},O(s.length,"mes\
sage")),a)]}function en(t){if(t.length===0)return i("p",{class:"muted"},"None.");let e=(r,o,s)=>{if(s===void 0)return;let a=L(s),l=[i("strong",{},o),` ${S(a,nt)}`];return a.length<=nt?i("div",{class:r},
...l):j(i("summary",{class:r},...l),()=>[T(s)])};return i("div",{class:"changes"},$(t,({path:r,before:o,after:s})=>i("div",{},e("removed",r,o),e("added",r,s)),{first:20}))}function lt(t,e,n,r){let{place:o,reasons:s,nextSteps:a}=e,l=it(r,e.base,n.base),c=it("here",e.head,n.trial),u=[l,c].filter(g=>g!==void 0),f=(e.head??e.base)?.scenario,[d,...m]=Ce(t),p=[at(t,"base",e.base,
l),at(t,"trial",e.head,c)];return i("div",{},i("div",{class:"bar"},i("h2",{},t.id),i("span",{class:`badge ${t.tone}`},d)),i("p",{class:"muted"},o&&i(o.url?"a":"span",{href:o.url},o.text),m.map((g,b)=>o||
b>0?` \xB7 ${g}`:g).join("")),s.length>0&&ct(s,t.tone),...a.map(g=>i("p",{class:"next"},...G(g))),u.length>0&&i("section",{class:"trials","aria-label":"Trials"},...p),...u.map(g=>tn(g,g===c?s:[])),tt(
r,l?.trial,c?.trial),...u.map(nn),st(u),...u.map(rn),f&&j(i("summary",{},"What the fixture sends and expects"),()=>[T(f)]))}function it(t,e,n){let r=e?.trials[Number(n)-1]??e?.trials[e.example];return e&&
r&&{label:t,scenario:e.scenario,trial:r}}function at(t,e,n,r){if(n===void 0||r===void 0)return;let o=(a,l)=>{let c=ye(a)?"good":a.error?"warning":"bad",u=ye(a)?"passed":a.error?H.error:"failed",f={id:`${e}\
-${l}`,class:c,"aria-pressed":String(a===r.trial),"aria-label":`${r.label}, trial ${l+1}: ${u}`};return M(f,()=>v({fixture:D(t.id),[e]:String(l+1)}),i("span",{class:"mark"},ie[c]),` #${l+1} `,i("span",
{class:"muted"},`\xB7 ${W(Ae(a))}`))},s=i("div",{},i("h4",{},e==="base"?`Trials on ${r.label}`:"Trials here"));return s.append(...n.trials.map(o)),s}function tn({label:t,trial:e},n){let r=[...e.error?
[e.error]:[],...e.failures.map(De)].map(Se),o=new Set(n.map(J));if(!r.every(s=>o.has(J(s))))return i("section",{},i("h3",{},`Failures in trial ${e.index+1} (${t})`),ct(r,"bad"))}function ct(t,e){return i(
"div",{class:`reasons ${e}`},$(t,n=>i("p",{},...G(n))))}function nn({label:t,trial:{judgements:e=[]}}){if(e.length===0)return;let n=e.map(({model:r,blocking:o,verdict:s,reason:a,turn:l})=>{let c=[o?"b\
locking":"advisory",r,...l===void 0?[]:[`turn ${l+1}`]];return i("div",{class:`reasons ${s==="pass"?"good":"warning"}`},i("p",{},i("strong",{},`Rubric ${_e[s]}`),i("span",{class:"muted"},` \xB7 ${c.join(
" \xB7 ")}`)),i("p",{},...G(a)))});return i("section",{},i("h3",{},`Judge (${t})`),...n)}function rn({label:t,trial:{log:e,error:n}}){if(e?.trim())return j(i("summary",{},`The agent's log (${t})`),()=>[
T(e)],n!==void 0)}var ut="overview",dt=t=>`batch-${t}`;function pt(){return gt(ut)}var Ee;async function mt(t){let e=Math.floor(t/50);return Ee?.batch!==e&&(Ee={batch:e,details:gt(dt(e))}),(await Ee.details)[t%50]}async function gt(t){let e=atob(document.
getElementById(t)?.textContent??""),n=new Uint8Array(e.length).map((o,s)=>e.charCodeAt(s)),r=await new Response(new Blob([n]).stream().pipeThrough(new DecompressionStream("gzip"))).text();return Fe(r,
Number.POSITIVE_INFINITY)}var on=["green","red","unknown"],sn={green:"good",red:"bad",unwell:"warning"};function ht({notices:t,figures:e,rows:n}){return i("section",{"aria-label":"Overview"},...t.map(r=>i("p",{class:"notice"},
...G(r))),i("div",{class:"cards"},n.length>0&&an(n),e&&ln(e)))}function yt({spec:t,trajectory:e}){for(let n of document.querySelectorAll(".grid button"))n.ariaPressed=String(n.dataset.spec===t&&n.dataset.
trajectory===e)}function an(t){let e=(o,{key:s,label:a})=>{let l=t.filter(me({spec:o,trajectory:s})).length,c=`spec ${o}, trajectory ${a}`,u=()=>{let d=K(),p=d.spec===o&&d.trajectory===s?{spec:void 0,
trajectory:void 0}:{spec:o,trajectory:s};v({...N,q:void 0,status:void 0,...p})},f={class:`${sn[s]??""} ${c===Ne?"unseen":""}`,disabled:l===0?"":void 0,"aria-label":`${c}: ${l}`,"data-spec":o,"data-tra\
jectory":s};return i("td",{},M(f,u,I(l)))},n=pe.map(({label:o})=>i("th",{scope:"col"},o)),r=i("table",{class:"grid"},i("tr",{},i("th",{},"trajectory \u2192"),...n),...on.map(o=>i("tr",{},i("th",{scope:"\
row"},`spec ${o}`),...pe.map(s=>e(o,s)))));return i("div",{class:"card"},r)}function ln({rows:[t=[],...e],caption:n}){let r=i("table",{class:"figures"},i("tr",{},...t.map(o=>i("th",{scope:"col"},o))),
...e.map(([o,...s])=>i("tr",{},i("th",{scope:"row"},o),...s.map(a=>i("td",{},a)))));return i("div",{class:"card"},r,n&&i("p",{class:"muted small"},n))}var he=class{constructor(e){this.rows=e;let n=new Map;for(let r of e.flatMap(ve))n.set(r,(n.get(r)??0)+1);for(let[r,o]of n)this.status.append(i("option",{value:r},`${r} (${I(o)})`));this.search.addEventListener(
"input",()=>v({...N,q:this.search.value},!0)),this.status.addEventListener("change",()=>v({...N,status:this.status.value}))}rows;search=i("input",{type:"search",placeholder:"Search ids, tools, reasons",
"aria-label":"Search fixtures"});status=i("select",{"aria-label":"Status"},i("option",{value:""},"Any status"));count=i("span",{role:"status"});clear=M({class:"link"},()=>{this.search.value="",v({q:void 0,
status:void 0,spec:void 0,trajectory:void 0})},"Clear filters");element=i("div",{class:"toolbar"},this.search,this.status,i("p",{class:"muted small"},this.count,this.clear));show({q:e="",status:n="",spec:r,
trajectory:o},s){this.search.value!==e&&(this.search.value=e),this.status.value=n;let a=!!(e||n||r||o),l=`${I(this.rows.length)} ${this.rows.length===1?"fixture":"fixtures"}`;this.count.textContent=a?
`${I(s)} of ${l}`:l,this.clear.hidden=!a}};var xt=document.querySelector("main");async function cn(){document.querySelector("header")?.append(M({class:"theme"},un,"Light / dark"));let t=await pt(),{rows:e,baseLabel:n}=t,r=new he(e),o=new le,s=i(
"article",{class:"card","aria-label":"Fixture"}),a=i("p",{class:"muted small hints"},...Pe("/","search"),...Pe("j","next"),...Pe("k","previous")),l=i("nav",{class:"card"},r.element,o.element,a),c=i("d\
iv",{class:"workspace"},l,s);xt?.replaceChildren(ht(t),...e.length>0?[c]:[]);let u=0;async function f(){let d=++u,m=K(),p=e.filter(me(m)),g=m.fixture===void 0?p[0]:e.find(({id:w})=>D(w)===m.fixture);r.
show(m,p.length),yt(m),o.show(p,g);let b=g&&await mt(e.indexOf(g));if(d!==u)return;let h=s.contains(document.activeElement)?document.activeElement?.id:void 0,y=m.fixture===void 0?"No fixture matches.":
`This run has no fixture ${m.fixture}.`;s.replaceChildren(g&&b?lt(g,b,m,n):i("p",{class:"empty"},y)),h&&document.getElementById(h)?.focus(),s.getBoundingClientRect().top<0&&s.scrollIntoView()}addEventListener(
"hashchange",()=>f().catch(bt)),addEventListener("keydown",d=>{if(!(d.ctrlKey||d.metaKey||d.altKey||d.isComposing)){if(d.target===r.search&&d.key==="Enter")o.element.focus();else{if(d.target instanceof
HTMLInputElement||d.target instanceof HTMLSelectElement)return;if(d.key==="/")r.search.select();else if(d.key==="j"||d.key==="k")o.move(d.key==="j"?1:-1);else return}d.preventDefault()}}),await f()}function Pe(t,e){
return[i("kbd",{},t),` ${e} `]}function un(){let{style:t}=document.documentElement,e=t.colorScheme?t.colorScheme==="dark":matchMedia("(prefers-color-scheme: dark)").matches;t.colorScheme=e?"light":"da\
rk"}function bt(t){let e=`The details cannot be shown: ${Me(t)}. Download the file again, or use a newer browser.`;xt?.prepend(i("p",{class:"notice",role:"alert"},e))}cn().catch(bt);})();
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
