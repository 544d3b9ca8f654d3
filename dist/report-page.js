"use strict";(()=>{var ee=class extends Error{name="UserError"};function Oe(t){return t instanceof Error?t.message:String(t)}function te(t,e){return t.reduce((n,r)=>n+e(r),0)}function Re(t,e){return t<e?-1:+(t>e)}function ye(t){return t.error===void 0&&t.failures.length===0}function xe(t){return t.failures.some(({check:e})=>e==="recording")}function Me(t){return te(t.turns,({seconds:e})=>e)}function ne(t,...e){let n=[],r=o=>{let s=n.at(-1);typeof o=="string"&&typeof s=="string"?n[n.length-1]=s+o:o!==""&&n.push(o)};return t.forEach((o,s)=>{r(o);let a=e[s];typeof a=="string"?r({code:a}):typeof a==
"number"?r(String(a)):a?.forEach(r)}),n}function J(t){return t.map(e=>typeof e=="string"?e:e.code).join("")}function re(t){return t.kind!=="message"}function oe(t){let e=[],n=Number.NEGATIVE_INFINITY;for(let r of t)r.start>n&&e.push([]),e.at(-1)?.push(r),n=Math.max(n,r.end);return e}var dn=new Uint32Array(65536);function S(t,e){return t.length<=e?t:`${t.slice(0,e).replace(/[\ud800-\udbff]$/,"")}\u2026`}function A(t,e,n=`${e}s`){return`${t} ${t===1?e:n}`}var gt=/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu,ht={"\n":"\\n","\r":"\\r","	":"\\t"},yt=/\u001b\[[\d;]*[mK]/g;function se(t){return t.replace(gt,e=>ht[e]??`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Ie(t,{first:e=0,last:n=1/0,width:r=1/0}={}){let o=t.replace(yt,"").trimEnd().split(/\r\n|[\r\n]/),s=o.length-e-n;return(s>1?[...o.slice(0,e),`\u2026 ${s} lines left out`,...o.slice(e+s)]:o).map(
l=>S(se(l.replaceAll("	","  ")),r))}var Ae="spec green, trajectory red",H={passing:"passing",fixed:"fixed",flaky:"flaky","newly-failing":"newly failing","still-failing":"still failing",failing:"failing",error:"not evaluated",skipped:"sk\
ipped",removed:"removed"};function be(t){let e=t.map((r,o)=>o===0&&typeof r=="string"?r.replace(/^[a-z](?=[a-z]*(?:[ ,:]|$))/,s=>s.toUpperCase()):r),n=e.at(-1);return typeof n=="string"&&/[.!?…]\s*$/.test(n)?e:[...e,"."]}function Le({
turn:t,message:e}){return t===void 0?e:ne`turn ${t+1}: ${e}`}function W(t){return t<.9995?`${Math.round(t*1e3)} ms`:t<119.95?`${t.toFixed(1)} s`:`${Math.floor(Math.round(t)/60)} min ${Math.round(t)%60} s`}var je={pass:"met",fail:"not met","not-judged":"not judged"};var ie={good:"\u2713",warning:"!",bad:"\u2717"};var Ne={nesting:200,traceBytes:134217728,yamlBytes:8388608,testReportBytes:134217728,projectFileBytes:134217728,runBytes:419430400,relayZipBytes:33554432,relayBytes:134217728,regexSeconds:10,trials:1e3,
smallestAlpha:1e-6,snapshotValues:5e6,recordedCallValues:2e5,logCharacters:16e3,storedTextCharacters:4e3,storedEvidenceCharacters:1e5,judgeCharacters:4e5};function ae(t){return typeof t=="object"&&t!==null&&!Array.isArray(t)}function Se(t,e){return t!==void 0&&Object.hasOwn(t,e)?t[e]:void 0}var V=`bigint-${Math.random().toString(36).slice(2)}:`,bt=new RegExp(
`"${V}(-?\\d+)"`,"g"),G=/["[\]{}]|-?\d[\d.eE+-]*/g,St=/\d{16}/,wt=8192,Tt=/^-?[1-9]\d{15,99}$/;function De(t,e=Ne.nesting){let n=kt(t,e);try{let r=JSON.parse(t);return n===void 0?r:JSON.parse(n,Ct)}catch{return}}function j(t,e){try{return JSON.stringify(t,void 0,e)??"null"}catch{}return(JSON.stringify(
t,(r,o)=>typeof o=="bigint"?`${V}${o}`:o,e)??"null").replace(bt,"$1")}function P(t){return Array.isArray(t)?`[${t.map(P).join(",")}]`:ae(t)?`{${Object.entries(t).map(([n,r])=>`${P(n)}:${P(r)}`).sort().
join(",")}}`:typeof t=="string"?JSON.stringify(t.normalize("NFC")):typeof t=="number"&&Number.isInteger(t)?String(BigInt(t)):String(t)}function Ct(t,e){return typeof e=="string"&&e.startsWith(V)?BigInt(
e.slice(V.length)):e}function kt(t,e){if(t.length<wt&&!St.test(t)&&vt(t)<=e)return;let n="",r=0,o=0;G.lastIndex=0;for(let s=G.exec(t);s;s=G.exec(t)){let[a]=s;if(a==='"')G.lastIndex=Et(t,s.index);else if(a===
"]"||a==="}")o--;else if(a==="["||a==="{"){if(++o>e)throw new ee(`nested deeper than the limit of ${e} levels`)}else Tt.test(a)&&!Number.isSafeInteger(Number(a))&&(n+=`${t.slice(r,s.index)}"${V}${a}"`,
r=G.lastIndex)}return r===0?void 0:n+t.slice(r)}function vt(t){let e=0;for(let n of"[{")for(let r=t.indexOf(n);r!==-1;r=t.indexOf(n,r+1))e++;return e}function Et(t,e){for(let n=t.indexOf('"',e+1);n!==
-1;n=t.indexOf('"',n+1)){let r=0;for(;t[n-1-r]==="\\";)r++;if(r%2===0)return n+1}return t.length}var _e=4e3;function i(t,e,...n){let r=document.createElement(t);for(let[o,s]of Object.entries(e))s!==void 0&&r.setAttribute(o,s);for(let o of n)o&&r.append(typeof o=="string"?se(o):o);return r}function O(t,e,...n){
let r=i("button",{type:"button",...t},...n);return r.addEventListener("click",e),r}function U(t){return t.map(e=>typeof e=="string"?e.replace(/\s+/g," "):i("code",{},e.code))}function R(t){return t.toLocaleString(
"en")}function C(t){let e=typeof t=="string"&&t.trim()!==""?t:j(t,2),n=Ie(e).join(`
`),r=i("pre",{});if(r.textContent=S(n,_e),n.length<=_e)return r;let s=O({class:"more"},()=>{r.textContent=n,s.remove()},`Show all ${R(n.length)} characters`);return i("div",{},r,s)}function M(t,e){return i(
"div",{class:"field"},i("h4",{},t),e)}function L(t,e,n=!1){let r=i("details",{},t),o=()=>{r.open&&r.childElementCount===1&&r.append(i("div",{class:"unfolded"},...e()))};return r.addEventListener("togg\
le",o),r.open=n,o(),r}function k(t,e,{first:n=100,noun:r="more"}={}){let o=document.createDocumentFragment();if(o.append(...t.slice(0,n).map(e)),t.length<=n)return o;let a=O({class:"more"},()=>{let l=k(
t.slice(n),e,{noun:r}),c=l.querySelector("summary, button");a.replaceWith(l),c?.focus({preventScroll:!0})},`\u2026 ${R(t.length-n)} ${r}`);return o.append(a),o}var $t=["q","status","spec","trajectory","fixture","trial","base"];function q(){let t=new URLSearchParams(location.hash.slice(1));return Object.fromEntries($t.map(e=>[e,t.get(e)??void 0]))}function v(t,e=!1){
let n=Object.entries({...q(),...t}).filter(([,o])=>o),r=`#${new URLSearchParams(n).toString().replaceAll("%2F","/")||"all"}`;e?location.replace(r):location.hash=r}function D(t){return t.replace(/\p{Cs}/gu,
"\uFFFD")}var N={fixture:void 0,trial:void 0,base:void 0};var _=52,Fe=5,Pt={ArrowDown:1,ArrowUp:-1,PageDown:10,PageUp:-10,End:Number.POSITIVE_INFINITY,Home:Number.NEGATIVE_INFINITY};function we({status:t,labels:e,spec:n,score:r}){let o=[H[t],...e,...n==="unk\
nown"?[]:[`spec ${n}`]];return[...new Set(o),...r?[r]:[]]}var le=class{canvas=i("div",{class:"canvas"});element=i("div",{class:"list",role:"listbox",tabindex:"0","aria-label":"Fixtures"},this.canvas);rows=[];selected=-1;constructor(){
this.element.addEventListener("scroll",()=>this.draw()),this.element.addEventListener("keydown",e=>{let n=Pt[e.key];n!==void 0&&(e.preventDefault(),this.move(n))}),addEventListener("resize",()=>this.draw())}show(e,n){
this.rows=e,this.selected=n?e.indexOf(n):-1,this.canvas.style.height=`${e.length*_}px`;let r=Math.max(0,this.selected)*_,{scrollTop:o,clientHeight:s}=this.element;this.element.scrollTop=Math.min(r,Math.
max(o,r+_-s)),this.element.setAttribute("aria-activedescendant",`row-${this.selected}`),this.draw()}move(e){this.selected=Math.max(0,Math.min(this.rows.length-1,this.selected+e));let n=this.rows[this.
selected];n&&v({...N,fixture:D(n.id)},!0)}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/_)-Fe),n=this.rows.slice(e,e+Math.ceil(innerHeight/_)+2*Fe);this.canvas.replaceChildren(...n.map((r,o)=>this.
option(r,e+o)))}option(e,n){let r={id:`row-${n}`,class:e.tone,role:"option","aria-selected":String(n===this.selected),"aria-posinset":String(n+1),"aria-setsize":String(this.rows.length)},o=i("div",r,i(
"span",{class:"mark","aria-hidden":"true"},ie[e.tone]),i("strong",{},S(e.id,200)),i("span",{class:"muted small"},we(e).join(" \xB7 ")));return Object.assign(o.style,{top:`${n*_}px`,height:`${_}px`}),o.
addEventListener("click",()=>v({...N,fixture:D(e.id)})),o}};var Ot=0,Be=0;function ce(t){if(++Ot%10==0&&Date.now()-Be>=50){Be=Date.now(),setTimeout(t,0);return}let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>{e.close(),t()},n.postMessage(void 0)}var K=class t{diff(e,n,r={}){let o;typeof r=="function"?(o=r,r={}):"callback"in r&&(o=r.callback);let s=this.castInput(e,r),a=this.castInput(n,r),l=this.removeEmpty(this.tokenize(s,r)),c=this.removeEmpty(
this.tokenize(a,r));return this.diffWithOptionsObj(l,c,r,o)}diffWithOptionsObj(e,n,r,o){var s;let a=x=>{let T=[];for(let $=x;$;){let Q=$.previousComponent;delete $.previousComponent,T.push($),$=Q}T.reverse(),
p&&(T=this.expandDiscarded(T,p,r));let E=this.buildValues(T,n,e);if(E=this.postProcess(E,r),o){ce(function(){o(E)});return}else return E},l=1,c=e.length+n.length;r.maxEditLength!=null&&(c=Math.min(c,r.
maxEditLength));let u=(s=r.timeout)!==null&&s!==void 0?s:1/0,f=Date.now()+u,d=e.map(x=>this.normalizeToken(x,r)),m=n.map(x=>this.normalizeToken(x,r)),p=this.buildDiscardPlan(e,n,d,m,r),g=p?p.discard.oldSkNorm:
d,b=p?p.discard.newSkNorm:m,h=b.length,y=g.length;if(p&&(c-=p.discard.discardedOld+p.discard.discardedNew),c<0){o&&ce(function(){o(void 0)});return}let w={oldPos:-1,lastComponent:void 0},I=this.extractCommon(
w,b,g,0,r);if(w.oldPos+1>=y&&I+1>=h)return a(w.lastComponent);let F=h+1,B=new Array(y+h+3);B[F]=w;let X=-1/0,Z=1/0;w.oldPos+1>=y&&(Z=-1),I+1>=h&&(X=1);let $e=()=>{for(let x=Math.max(X,-l);x<=Math.min(
Z,l);x+=2){let T,E=B[F+x-1],$=B[F+x+1];E&&(B[F+x-1]=void 0);let Q=$&&$.oldPos-x<h,Pe=E&&E.oldPos+1<y;if(!Q&&!Pe){B[F+x]=void 0;continue}if(!Pe||Q&&E.oldPos<$.oldPos?T=this.addToPath($,!0,!1,0,r):T=this.
addToPath(E,!1,!0,1,r),I=this.extractCommon(T,b,g,x,r),T.oldPos+1>=y&&I+1>=h)return a(T.lastComponent)||!0;B[F+x]=T,T.oldPos+1>=y&&(Z=Math.min(Z,x-1)),I+1>=h&&(X=Math.max(X,x+1))}l++};if(o)(function x(){
ce(function(){if(l>c||Date.now()>f)return o(void 0);$e()||x()})})();else for(;l<=c&&Date.now()<=f;){let x=$e();if(x)return x}}addToPath(e,n,r,o,s){let a=e.lastComponent;return a&&!s.oneChangePerToken&&
a.added===n&&a.removed===r?{oldPos:e.oldPos+o,lastComponent:{count:a.count+1,added:n,removed:r,previousComponent:a.previousComponent}}:{oldPos:e.oldPos+o,lastComponent:{count:1,added:n,removed:r,previousComponent:a}}}extractCommon(e,n,r,o,s){
let a=n.length,l=r.length,c=e.oldPos,u=c-o,f=0;for(;u+1<a&&c+1<l&&this.equals(r[c+1],n[u+1],s);)u++,c++,f++,s.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});
return f&&!s.oneChangePerToken&&(e.lastComponent={count:f,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=c,u}equals(e,n,r){return r.comparator?r.comparator(e,n):e===n}normalizeToken(e,n){
return n.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,n,r,o,s){if(s.comparator||this.equals!==t.prototype.equals)return;let a=Math.min(r.length,o.length),l=0;for(;l<a&&r[l]===o[l];)
l++;let c=new Set;for(let p=l;p<r.length;p++)c.add(r[p]);let u=new Set;for(let p=l;p<o.length;p++)u.add(o[p]);function f(p,g){let b=[],h=[];for(let y=l;y<p.length;y++)!Number.isNaN(p[y])&&g.has(p[y])&&
(b.push(p[y]),h.push(y));return{skNorm:b,skToOrig:h}}let d=f(r,u),m=f(o,c);return{prefixLen:l,discard:{oldSkNorm:d.skNorm,newSkNorm:m.skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:m.skToOrig,discardedOld:r.
length-l-d.skNorm.length,discardedNew:o.length-l-m.skNorm.length}}}expandDiscarded(e,n,r){let{prefixLen:o,discard:s}=n,a=o+s.discardedOld+s.oldSkNorm.length,l=o+s.discardedNew+s.newSkNorm.length,c=[];
function u(g,b,h){if(r.oneChangePerToken)for(let y=0;y<g;y++)c.push({added:b,removed:h,count:1});else g&&c.push({added:b,removed:h,count:g})}u(o,!1,!1);let f=0,d=0,m=o,p=o;for(let g of e)if(g.added)d+=
g.count;else if(g.removed)f+=g.count;else{let b=0;for(let h=0;h<g.count;h++){let y=s.oldSkToOrig[f++],w=s.newSkToOrig[d++];(y!==m||w!==p)&&(u(b,!1,!1),b=0,u(y-m,!1,!0),u(w-p,!0,!1)),b++,m=y+1,p=w+1}u(
b,!1,!1)}return u(a-m,!1,!0),u(l-p,!0,!1),c}removeEmpty(e){let n=[];for(let r=0;r<e.length;r++)e[r]&&n.push(e[r]);return n}castInput(e,n){return e}tokenize(e,n){return Array.from(e)}join(e){return e.join(
"")}postProcess(e,n){return e}get useLongestToken(){return!1}buildValues(e,n,r){let o=e.length,s=0,a=0,l=0;for(;s<o;s++){let c=e[s];if(c.removed)c.value=this.join(r.slice(l,l+c.count)),l+=c.count;else{
if(!c.added&&this.useLongestToken){let u=n.slice(a,a+c.count);u=u.map(function(f,d){let m=r[l+d];return m.length>f.length?m:f}),c.value=this.join(u)}else c.value=this.join(n.slice(a,a+c.count));a+=c.count,
c.added||(l+=c.count)}}return e}};var Te=class extends K{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){return e}},Je=new Te;function Y(t,e,n){return Je.diff(t,e,n)}var Rt=500;var He=12;var ue=140;function Mt(t){return t.kind==="model"?`model ${t.name}`.trimEnd():t.name}function It(t){return t.kind==="model"?"":t.rawArgs!==void 0?`(malformed arguments) ${t.rawArgs}`:t.args===void 0?"":
j(t.args)}function We(t,e){return Y(t,e,{comparator:(n,r)=>n.key===r.key,maxEditLength:Rt})}function de(t){let e=(n,r)=>r.map(o=>({...o,key:n+o.key}));return t.turns.flatMap((n,r)=>[...t.turns.length>1?[Ue(`\u2500\u2500 turn ${r+1}`)]:[],...e(`${r} first`,Ge(n.steps)),...n.repeat?e(`${r} rep\
eat`,At(n.repeat,t,r)):[]])}function Ue(t){return{key:t,name:t,args:"",outcome:""}}function At(t,{failures:e},n){let[r,o]=[Ue("\u2500\u2500 the same input again"),Ge(t.steps)],s=e.filter(l=>l.check===
"idempotent"&&(l.turn??n)===n);if(s.length===0)return[r,...o];let a=o.filter(({name:l})=>s.some(({subject:c})=>c===l));for(let l of[r,...o.length<=He?o:a.slice(0,He)])l.pinned=!0;return[r,...o]}function Ge(t){
return oe(t.filter(re)).flatMap(e=>{let n=e.map(Lt),r=e.at(-1)?.start??0;return e.every(s=>s.end>=r)?n.sort((s,a)=>Re(s.key,a.key)):n})}function Lt(t){let e=t.kind==="tool"?t.args??t.rawArgs??null:null;
return{key:P([t.kind,t.name,e,t.error!==void 0]),call:t,name:Mt(t),args:It(t),outcome:t.error===void 0?"":`\u2192 failed: ${S(t.error,100)}`}}function Ve(t,e){if(t.length<=ue)return t;let n=0;for(;n<t.length&&t[n]===e[n];)n++;return n<ue-20||t===e?S(t,ue):S(t,40)+S(t.slice(n-30).replace(/^[\udc00-\udfff]/,""),ue-40)}function Ce(t,e){return{rows:de(e).map(n=>({[t]:n,differs:!1})),aligned:!0}}function qe(t,e){let[n,r]=[de(t),de(e)],o=Ke(n,r,s=>s,jt);return{rows:o??fe(n,r),aligned:o!==void 0}}function jt(t,e){return Ke(
t,e,n=>({...n,key:n.name}),fe)??fe(t,e)}function Ke(t,e,n,r){let o=We(t.map(n),e.map(n));if(o===void 0)return;let s=[],a={base:0,head:0},l=(f,d,m)=>{s.push(m(t.slice(a.base,a.base+f),e.slice(a.head,a.
head+d))),a.base+=f,a.head+=d},[c,u]=[0,0];for(let{added:f,removed:d,count:m}of o)d?c+=m:f?u+=m:(l(c,u,r),l(m,m,fe),[c,u]=[0,0]);return l(c,u,r),s.flat()}function fe(t,e){return Array.from({length:Math.
max(t.length,e.length)},(n,r)=>{let[o,s]=[t[r],e[r]];return{base:o,head:s,differs:o?.key!==s?.key}})}var pe=[{key:"green",label:"green",statuses:["passing","fixed"]},{key:"red",label:"red",statuses:["newly-failing","failing"]},{key:"unwell",label:"flaky or still failing",statuses:["flaky","still-fail\
ing"]},{key:"none",label:"no result",statuses:["error","skipped","removed"]}];function ke({blocking:t,status:e,labels:n}){return[...new Set([...t?["blocking"]:[],H[e],...n])]}function z(t){return t.normalize(
"NFC").toLowerCase()}function me({q:t="",status:e,spec:n,trajectory:r}){let o=z(t).split(/\s+/).filter(Boolean),s=pe.find(({key:a})=>a===r);return a=>{if(n&&a.spec!==n||s&&!s.statuses.includes(a.status)||
e&&!ke(a).includes(e))return!1;let l=o.length>0?z(`${a.id} ${a.keywords}`):"";return o.every(c=>l.includes(c))}}var Ye=3,Nt=6,Dt=20;function ze(t,e,n){let r=n!==void 0&&(n.error!==void 0||xe(n)),o,s;if(e&&n&&!r)[o,s]=[qe(e,n),["base","head"]];else if(n)[o,s]=[Ce("head",n),["head"]];else if(e)[o,s]=[Ce("base",e),
["base"]];else return;let{rows:a,aligned:l}=o,c=Wt([e,n]),u=a.find(({differs:h})=>h),f=h=>Ft(h,s,c,h===u,t),d=i("div",{}),m=h=>{let y=h===""?a:a.filter(w=>s.some(I=>Ht(w[I],h)));y.length===0?d.replaceChildren(
i("p",{class:"empty"},h?"No step matches.":"No calls.")):d.replaceChildren(h===""&&u?_t(a,f):k(y,f))};m("");let p=i("input",{type:"search",placeholder:"Find in steps","aria-label":"Find in steps"});p.
addEventListener("input",()=>m(z(p.value.trim())));let g=s.map(h=>{let y=a.filter(I=>I[h]?.call).length,w=h==="base"?`${u?"\u2212 ":""}${t}`:`${u?"+ ":""}here`;return i("div",{},i("strong",{},w),` ${R(
y)} ${y===1?"call":"calls"}`)}),b=[s.length===2&&!u&&`The same calls as on ${t}.`,!l&&"The paths are too different to align, so they are compared step by step.",r&&"The trial was cut short, so its pat\
h is not compared."];return i("section",{},i("div",{class:"bar"},i("h3",{},"Path"),i("span",{class:"muted"},...b),a.length>=Dt&&p),i("div",{class:"path"},i("div",{class:"pair titles"},...g),d))}function _t(t,e){
let n=[];for(let[o,s]of t.entries()){let a=!t.slice(Math.max(0,o-Ye),o+Ye+1).some(({differs:l})=>l);n.at(-1)?.far!==a&&n.push({rows:[],far:a}),n.at(-1)?.rows.push(s)}let r=n.flatMap(({rows:o,far:s})=>s&&
o.length>=Nt?[o]:o);return k(r,o=>Array.isArray(o)?k(o,e,{first:0,noun:"unchanged steps"}):e(o))}function Ft(t,e,n,r,o){let s=u=>t[u]===void 0?"absent":t.differs?u==="base"?"removed":"added":`same ${u}`,
a=e.map(u=>i("div",{class:s(u)},...Bt(t[u],t[u==="base"?"head":"base"],n))),l=()=>e.map(u=>{let f=t[u]?.call;return f===void 0?i("div",{class:"absent"}):i("div",{"data-side":u==="base"?o:"here"},...Jt(
f))}),c=e.some(u=>t[u]?.call)?L(i("summary",{class:"pair"},...a),()=>[i("div",{class:"pair"},...l())]):i("div",{class:"pair heading"},...a);return r?i("div",{class:"divergence"},i("p",{},"First diverg\
ence"),c):c}function Bt(t,e,n){if(t?.call===void 0)return[t?.name];let{call:r,name:o,args:s,outcome:a}=t,l=n.get(r);return[i("span",{class:"number"},String(l?.number)),i("span",{class:"call"},i("stron\
g",{},S(o,100))," ",a&&i("span",{class:"failed"},`${a} `),i("span",{class:"muted"},Ve(s,e?.args??""))),l?.together&&i("span",{class:"tag",title:"Made together with the calls beside it"},"together"),r.
seconds!==void 0&&i("span",{class:"muted time"},W(r.seconds))]}function Jt(t){let e=t.kind==="tool"?t.rawArgs:void 0,n=t.kind==="tool"?t.result:t.text,r=e??t.args;return[M(e===void 0?"Arguments":"Malf\
ormed arguments",r===void 0?i("p",{class:"muted"},"Not recorded."):C(r)),n!==void 0&&M(t.kind==="tool"?"Result":"Reply",C(n)),t.error!==void 0&&M("Error",C(t.error)),t.kind==="model"&&t.usage&&i("p",{
class:"muted"},A(t.usage.totalTokens,"token"))]}function Ht(t,e){if(t?.call===void 0)return!1;let{call:n,name:r,args:o}=t,s=n.kind==="tool"?n.result:n.text,a=typeof s=="string"||s===void 0?s:j(s);return z(
[r,o,a,n.error].join(" ")).includes(e)}function Wt(t){let e=new Map;for(let n of t.flatMap(r=>r?.turns??[]))for(let{steps:r}of n.repeat?[n,n.repeat]:[n]){let o=0;for(let s of oe(r.filter(re)))for(let a of s)
e.set(a,{number:++o,together:s.length>1})}return e}var Ut=500;function ge(t,e,n="state"){return ae(t)&&ae(e)?[...new Set([...Object.keys(t),...Object.keys(e)])].flatMap(o=>{let s=/^[\p{L}_$][\p{L}\p{N}_$-]*$/u.test(o)?`.${o}`:`[${JSON.stringify(o)}]`;
return ge(Se(t,o),Se(e,o),n+s)}):Array.isArray(t)&&Array.isArray(e)?Gt(t,e,n):(t===void 0||e===void 0?t===e:P(t)===P(e))?[]:[{path:n,before:t,after:e}]}function Gt(t,e,n){let r=t.length===e.length?void 0:
Y(t.map(P),e.map(P),{maxEditLength:Ut});if(r===void 0)return(t.length>e.length?t:e).flatMap((c,u)=>ge(t[u],e[u],`${n}[${u}]`));let o=[],[s,a]=[0,0];for(let{added:l,removed:c,count:u}of r)for(let f=0;f<
u;f++)c&&o.push({path:`${n}[${s}]`,before:t[s]}),l&&o.push({path:`${n}[${a}]`,after:e[a]}),l||s++,c||a++;return o}var Xe=300;function et(t){let e=Math.max(0,...t.map(({trial:r})=>r.turns.length)),n=r=>i("section",{},i("h3",{},e>1?`Turn ${r+1}`:"Outcome"),i("div",{class:"pair outcome"},...t.map(o=>i("div",{},...Vt(
o,r)))));return k([...Array(e).keys()],n,{first:20})}function Vt({label:t,scenario:e,trial:n},r){let o=n.turns[r];if(o===void 0)return[i("p",{},i("strong",{},t)," did not reach this turn.")];let s=e.turns[r]?.
input,a=n.turns.slice(0,r).findLast(({state:c})=>c!==void 0)?.state??e.state,{repeat:l}=o;return[i("p",{},i("strong",{},t),i("span",{class:"muted"},` ${Ze(o)}`)),s!==void 0&&M("Input",C(s)),...Qe(o,a),
l&&L(i("summary",{},`The same input again \xB7 ${Ze(l)}`),()=>Qe(l,o.state))]}function Ze({seconds:t,usage:e}){return[W(t),...e?[A(e.totalTokens,"token")]:[]].join(" \xB7 ")}function Qe({steps:t,output:e,
abort:n,state:r},o){let s=t.filter(l=>l.kind==="message"),a=()=>[k(s,({role:l,text:c})=>M(l,C(c)))];return[e!==void 0&&M("Output",C(e)),n&&M(`Ended by a ${n.kind}`,C(n.message)),r!==void 0&&M("State c\
hanges",qt(ge(o,r))),s.length>0&&L(i("summary",{},A(s.length,"message")),a)]}function qt(t){if(t.length===0)return i("p",{class:"muted"},"None.");let e=(r,o,s)=>{if(s===void 0)return;let a=j(s),l=[i("\
strong",{},o),` ${S(a,Xe)}`];return a.length<=Xe?i("div",{class:r},...l):L(i("summary",{class:r},...l),()=>[C(s)])};return i("div",{class:"changes"},k(t,({path:r,before:o,after:s})=>i("div",{},e("remo\
ved",r,o),e("added",r,s)),{first:20}))}function rt(t,e,n,r){let{place:o,reasons:s,nextSteps:a}=e,l=tt(r,e.base,n.base),c=tt("here",e.head,n.trial),u=[l,c].filter(g=>g!==void 0),f=(e.head??e.base)?.scenario,[d,...m]=we(t),p=[nt(t,"base",e.base,
l),nt(t,"trial",e.head,c)];return i("div",{},i("div",{class:"bar"},i("h2",{},t.id),i("span",{class:`badge ${t.tone}`},d)),i("p",{class:"muted"},o&&i(o.url?"a":"span",{href:o.url},o.text),m.map((g,b)=>o||
b>0?` \xB7 ${g}`:g).join("")),s.length>0&&ot(s,t.tone),...a.map(g=>i("p",{class:"next"},...U(g))),u.length>0&&i("section",{class:"trials","aria-label":"Trials"},...p),...u.map(g=>Kt(g,g===c?s:[])),ze(
r,l?.trial,c?.trial),...u.map(Yt),et(u),...u.map(zt),f&&L(i("summary",{},"What the fixture sends and expects"),()=>[C(f)]))}function tt(t,e,n){let r=e?.trials[Number(n)-1]??e?.trials[e.example];return e&&
r&&{label:t,scenario:e.scenario,trial:r}}function nt(t,e,n,r){if(n===void 0||r===void 0)return;let o=(a,l)=>{let c=ye(a)?"good":a.error?"warning":"bad",u=ye(a)?"passed":a.error?H.error:"failed",f={id:`${e}\
-${l}`,class:c,"aria-pressed":String(a===r.trial),"aria-label":`${r.label}, trial ${l+1}: ${u}`};return O(f,()=>v({fixture:D(t.id),[e]:String(l+1)}),i("span",{class:"mark"},ie[c]),` #${l+1} `,i("span",
{class:"muted"},`\xB7 ${W(Me(a))}`))},s=i("div",{},i("h4",{},e==="base"?`Trials on ${r.label}`:"Trials here"));return s.append(...n.trials.map(o)),s}function Kt({label:t,trial:e},n){let r=[...e.error?
[e.error]:[],...e.failures.map(Le)].map(be),o=new Set(n.map(J));if(!r.every(s=>o.has(J(s))))return i("section",{},i("h3",{},`Failures in trial ${e.index+1} (${t})`),ot(r,"bad"))}function ot(t,e){return i(
"div",{class:`reasons ${e}`},k(t,n=>i("p",{},...U(n))))}function Yt({label:t,trial:{judgements:e=[]}}){if(e.length===0)return;let n=e.map(({model:r,blocking:o,verdict:s,reason:a,turn:l})=>{let c=[o?"b\
locking":"advisory",r,...l===void 0?[]:[`turn ${l+1}`]];return i("div",{class:`reasons ${s==="pass"?"good":"warning"}`},i("p",{},i("strong",{},`Rubric ${je[s]}`),i("span",{class:"muted"},` \xB7 ${c.join(
" \xB7 ")}`)),i("p",{},...U(a)))});return i("section",{},i("h3",{},`Judge (${t})`),...n)}function zt({label:t,trial:{log:e,error:n}}){if(e?.trim())return L(i("summary",{},`The agent's log (${t})`),()=>[
C(e)],n!==void 0)}var st="overview",it=t=>`batch-${t}`;function lt(){return ut(st)}var ve;async function ct(t){let e=Math.floor(t/50);return ve?.batch!==e&&(ve={batch:e,details:ut(it(e))}),(await ve.details)[t%50]}async function ut(t){let e=atob(document.
getElementById(t)?.textContent??""),n=new Uint8Array(e.length).map((o,s)=>e.charCodeAt(s)),r=await new Response(new Blob([n]).stream().pipeThrough(new DecompressionStream("gzip"))).text();return De(r,
Number.POSITIVE_INFINITY)}var Xt=["green","red","unknown"],Zt={green:"good",red:"bad",unwell:"warning"};function dt({notices:t,figures:e,rows:n}){return i("section",{"aria-label":"Overview"},...t.map(r=>i("p",{class:"notice"},
...U(r))),i("div",{class:"cards"},n.length>0&&Qt(n),e&&en(e)))}function ft({spec:t,trajectory:e}){for(let n of document.querySelectorAll(".grid button"))n.ariaPressed=String(n.dataset.spec===t&&n.dataset.
trajectory===e)}function Qt(t){let e=(o,{key:s,label:a})=>{let l=t.filter(me({spec:o,trajectory:s})).length,c=`spec ${o}, trajectory ${a}`,u=()=>{let d=q(),p=d.spec===o&&d.trajectory===s?{spec:void 0,
trajectory:void 0}:{spec:o,trajectory:s};v({...N,q:void 0,status:void 0,...p})},f={class:`${Zt[s]??""} ${c===Ae?"unseen":""}`,disabled:l===0?"":void 0,"aria-label":`${c}: ${l}`,"data-spec":o,"data-tra\
jectory":s};return i("td",{},O(f,u,R(l)))},n=pe.map(({label:o})=>i("th",{scope:"col"},o)),r=i("table",{class:"grid"},i("tr",{},i("th",{},"trajectory \u2192"),...n),...Xt.map(o=>i("tr",{},i("th",{scope:"\
row"},`spec ${o}`),...pe.map(s=>e(o,s)))));return i("div",{class:"card"},r)}function en({rows:[t=[],...e],caption:n}){let r=i("table",{class:"figures"},i("tr",{},...t.map(o=>i("th",{scope:"col"},o))),
...e.map(([o,...s])=>i("tr",{},i("th",{scope:"row"},o),...s.map(a=>i("td",{},a)))));return i("div",{class:"card"},r,n&&i("p",{class:"muted small"},n))}var he=class{constructor(e){this.rows=e;let n=new Map;for(let r of e.flatMap(ke))n.set(r,(n.get(r)??0)+1);for(let[r,o]of n)this.status.append(i("option",{value:r},`${r} (${R(o)})`));this.search.addEventListener(
"input",()=>v({...N,q:this.search.value},!0)),this.status.addEventListener("change",()=>v({...N,status:this.status.value}))}rows;search=i("input",{type:"search",placeholder:"Search ids, tools, reasons",
"aria-label":"Search fixtures"});status=i("select",{"aria-label":"Status"},i("option",{value:""},"Any status"));count=i("span",{role:"status"});clear=O({class:"link"},()=>{this.search.value="",v({q:void 0,
status:void 0,spec:void 0,trajectory:void 0})},"Clear filters");element=i("div",{class:"toolbar"},this.search,this.status,i("p",{class:"muted small"},this.count,this.clear));show({q:e="",status:n="",spec:r,
trajectory:o},s){this.search.value!==e&&(this.search.value=e),this.status.value=n;let a=!!(e||n||r||o),l=`${R(this.rows.length)} ${this.rows.length===1?"fixture":"fixtures"}`;this.count.textContent=a?
`${R(s)} of ${l}`:l,this.clear.hidden=!a}};var pt=document.querySelector("main");async function tn(){document.querySelector("header")?.append(O({class:"theme"},nn,"Light / dark"));let t=await lt(),{rows:e,baseLabel:n}=t,r=new he(e),o=new le,s=i(
"article",{class:"card","aria-label":"Fixture"}),a=i("p",{class:"muted small hints"},...Ee("/","search"),...Ee("j","next"),...Ee("k","previous")),l=i("nav",{class:"card"},r.element,o.element,a),c=i("d\
iv",{class:"workspace"},l,s);pt?.replaceChildren(dt(t),...e.length>0?[c]:[]);let u=0;async function f(){let d=++u,m=q(),p=e.filter(me(m)),g=m.fixture===void 0?p[0]:e.find(({id:w})=>D(w)===m.fixture);r.
show(m,p.length),ft(m),o.show(p,g);let b=g&&await ct(e.indexOf(g));if(d!==u)return;let h=s.contains(document.activeElement)?document.activeElement?.id:void 0,y=m.fixture===void 0?"No fixture matches.":
`This run has no fixture ${m.fixture}.`;s.replaceChildren(g&&b?rt(g,b,m,n):i("p",{class:"empty"},y)),h&&document.getElementById(h)?.focus(),s.getBoundingClientRect().top<0&&s.scrollIntoView()}addEventListener(
"hashchange",()=>f().catch(mt)),addEventListener("keydown",d=>{if(!(d.ctrlKey||d.metaKey||d.altKey||d.isComposing)){if(d.target===r.search&&d.key==="Enter")o.element.focus();else{if(d.target instanceof
HTMLInputElement||d.target instanceof HTMLSelectElement)return;if(d.key==="/")r.search.select();else if(d.key==="j"||d.key==="k")o.move(d.key==="j"?1:-1);else return}d.preventDefault()}}),await f()}function Ee(t,e){
return[i("kbd",{},t),` ${e} `]}function nn(){let{style:t}=document.documentElement,e=t.colorScheme?t.colorScheme==="dark":matchMedia("(prefers-color-scheme: dark)").matches;t.colorScheme=e?"light":"da\
rk"}function mt(t){let e=`The details cannot be shown: ${Oe(t)}. Download the file again, or use a newer browser.`;pt?.prepend(i("p",{class:"notice",role:"alert"},e))}tn().catch(mt);})();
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
