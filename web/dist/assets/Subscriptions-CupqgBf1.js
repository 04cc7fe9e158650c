const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/SpendChart-BFiroDPh.js","assets/index-DKBzvhkb.js","assets/index-lrKRg1tO.css"])))=>i.map(i=>d[i]);
import{$ as c,At as oe,Bt as de,C as et,Cn as i,Ct as a,Dt as o,E as s,En as e,F as l,I as u,It as d,J as f,Jt as p,K as m,Kt as h,L as g,Lt as O,M,N as ee,Nt as te,Ot as ne,P as re,Pt as ie,Q,Qt as P,S as ae,T as x,U as t,Ut as se,Vt as S,W as C,X,Y as T,Z,Zt as D,_,_n as ce,a as le,an,b,bn as n,c as A,cn as r,dn,dt as j,f as V,fn as ue,ft as N,g as rt,gn as it,h as at,i as ot,in as er,jt as ct,k,kn as en,kt as F,l as ut,ln,lt,m as I,mn as tn,n as rn,nn,nt,on,p as sn,pn as cn,pt as L,q as dt,qt as tr,r as tt,rn as R,sn as z,st,tn as B,un,v,vn as nr,wt as H,x as rr,xn as ir,y,yn as ar,yt as or,z as sr,zt as cr}from"./index-DKBzvhkb.js";var W=en(e(),1);function lr(e,t){if(e===t||Number.isNaN(e)&&Number.isNaN(t))return!0;if(!(e instanceof Object)||!(t instanceof Object))return!1;let n=Object.keys(e),{length:r}=n;if(r!==Object.keys(t).length)return!1;for(let i=0;i<r;i+=1){let r=n[i];if(!(r in t)||e[r]!==t[r]&&!(Number.isNaN(e[r])&&Number.isNaN(t[r])))return!1}return!0}function ur(e,t,n={autoInvoke:!1}){let r=W.useRef(null),i=W.useCallback((...n)=>{r.current||=window.setTimeout(()=>{e(n),r.current=null},t)},[t]),a=W.useCallback(()=>{r.current&&=(window.clearTimeout(r.current),null)},[]);return W.useEffect(()=>(n.autoInvoke&&i(),a),[a,i]),{start:i,clear:a}}var G=ir(),dr={root:`m_96b553a6`};function ei({target:e,parent:t,ref:n,displayAfterTransitionEnd:r}){let i=W.useRef(-1),[a,o]=W.useState(!1),[s,c]=W.useState(typeof r==`boolean`&&r),l=()=>{if(!e||!t||!n.current)return;let r=e.getBoundingClientRect(),i=t.getBoundingClientRect(),a=window.getComputedStyle(e),o=window.getComputedStyle(t),s=p(a.borderTopWidth)+p(o.borderTopWidth),c=p(a.borderLeftWidth)+p(o.borderLeftWidth),l={top:r.top-i.top-s,left:r.left-i.left-c,width:r.width,height:r.height};n.current.style.transform=`translateY(${l.top}px) translateX(${l.left}px)`,n.current.style.width=`${l.width}px`,n.current.style.height=`${l.height}px`},u=()=>{window.clearTimeout(i.current),n.current&&(n.current.style.transitionDuration=`0ms`),l(),i.current=window.setTimeout(()=>{n.current&&(n.current.style.transitionDuration=``)},30)},d=W.useRef(null),f=W.useRef(null);return W.useEffect(()=>{if(l(),e)return d.current=new ResizeObserver(u),d.current.observe(e),t&&(f.current=new ResizeObserver(u),f.current.observe(t)),()=>{d.current?.disconnect(),f.current?.disconnect()}},[t,e]),W.useEffect(()=>{if(t){let e=e=>{(function(e,t){if(!t||!e)return!1;let n=t.parentNode;for(;n!=null;){if(n===e)return!0;n=n.parentNode}return!1})(e.target,t)&&(u(),c(!1))};return t.addEventListener(`transitionend`,e),()=>{t.removeEventListener(`transitionend`,e)}}},[t]),ur(()=>{ln()!==`test`&&o(!0)},20,{autoInvoke:!0}),function(e,t,n){let r=W.useRef(null),i=W.useRef(null);return W.useEffect(()=>{let a=typeof n==`function`?n():n;return(a||i.current)&&(r.current=new MutationObserver(e),r.current.observe(a||i.current,t)),()=>{r.current?.disconnect()}},[e,t]),i}(e=>{e.forEach(e=>{e.type===`attributes`&&e.attributeName===`dir`&&u()})},{attributes:!0,attributeFilter:[`dir`]},()=>document.documentElement),{initialized:a,hidden:s}}var ti=r((e,{transitionDuration:t})=>({root:{"--transition-duration":typeof t==`number`?`${t}ms`:t}})),ni=D((e,t)=>{let n=B(`FloatingIndicator`,null,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,target:l,parent:u,transitionDuration:d,mod:f,displayAfterTransitionEnd:p,attributes:m,...h}=n,g=R({name:`FloatingIndicator`,classes:dr,props:n,className:i,style:a,classNames:r,styles:o,unstyled:s,attributes:m,vars:c,varsResolver:ti}),O=W.useRef(null),{initialized:M,hidden:ee}=ei({target:l,parent:u,ref:O,displayAfterTransitionEnd:p}),te=dn(t,O);return!l||!u?null:G.jsx(P,{ref:te,mod:[{initialized:M,hidden:ee},f],...g(`root`),...h})});ni.displayName=`@mantine/core/FloatingIndicator`,ni.classes=dr;var K={root:`m_db6d6462`,section:`m_2242eb65`,"stripes-animation":`m_81a374bd`,"stripes-animation-vertical":`m_e0fb7a86`,label:`m_91e40b74`},[ri,ii]=n(`Progress.Root component was not found in tree`),ai=D((e,t)=>{let{classNames:n,className:r,style:i,styles:a,vars:o,...s}=B(`ProgressLabel`,null,e),c=ii();return G.jsx(P,{ref:t,...c.getStyles(`label`,{className:r,style:i,classNames:n,styles:a}),...s})});ai.classes=K,ai.displayName=`@mantine/core/ProgressLabel`;var oi=r((e,{size:t,radius:n,transitionDuration:r})=>({root:{"--progress-size":nr(t,`progress-size`),"--progress-radius":n===void 0?void 0:ce(n),"--progress-transition-duration":typeof r==`number`?`${r}ms`:void 0}})),si=D((e,t)=>{let n=B(`ProgressRoot`,null,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,autoContrast:l,transitionDuration:u,orientation:d,attributes:f,mod:p,...m}=n,h=R({name:`Progress`,classes:K,props:n,className:i,style:a,classNames:r,styles:o,unstyled:s,attributes:f,vars:c,varsResolver:oi});return G.jsx(ri,{value:{getStyles:h,autoContrast:l},children:G.jsx(P,{ref:t,mod:[{orientation:d},p],...h(`root`),...m})})});si.classes=K,si.displayName=`@mantine/core/ProgressRoot`;var ci={withAria:!0},li=D((e,t)=>{let{classNames:n,className:r,style:i,styles:a,vars:o,value:s,withAria:c,color:l,striped:u,animated:d,mod:f,...p}=B(`ProgressSection`,ci,e),m=ii(),h=on(),g=c?{role:`progressbar`,"aria-valuemax":100,"aria-valuemin":0,"aria-valuenow":s,"aria-valuetext":`${s}%`}:{};return G.jsx(P,{ref:t,...m.getStyles(`section`,{className:r,classNames:n,styles:a,style:i}),...p,...g,mod:[{striped:u||d,animated:d},f],__vars:{"--progress-section-size":`${s}%`,"--progress-section-color":z(l,h),"--progress-label-color":nn(m.autoContrast,h)?an({color:l,theme:h,autoContrast:m.autoContrast}):void 0}})});li.classes=K,li.displayName=`@mantine/core/ProgressSection`;var q=D((e,t)=>{let n=B(`Progress`,null,e),{value:r,classNames:i,styles:a,vars:o,color:s,striped:c,animated:l,"aria-label":u,...d}=n,{resolvedClassNames:f,resolvedStyles:p}=er({classNames:i,styles:a,props:n});return G.jsx(si,{ref:t,classNames:f,styles:p,vars:o,...d,children:G.jsx(li,{value:r,color:s,striped:c,animated:l,"aria-label":u})})});q.classes=K,q.displayName=`@mantine/core/Progress`,q.Section=li,q.Root=si,q.Label=ai;var ui={root:`m_cf365364`,indicator:`m_9e182ccd`,label:`m_1738fcb2`,input:`m_1714d588`,control:`m_69686b9b`,innerLabel:`m_78882f40`},di={withItemsBorders:!0},ea=r((e,{radius:t,color:n,transitionDuration:r,size:i,transitionTimingFunction:a})=>({root:{"--sc-radius":t===void 0?void 0:ce(t),"--sc-color":n?z(n,e):void 0,"--sc-shadow":n?void 0:`var(--mantine-shadow-xs)`,"--sc-transition-duration":r===void 0?void 0:`${r}ms`,"--sc-transition-timing-function":a,"--sc-padding":nr(i,`sc-padding`),"--sc-font-size":it(i)}})),ta=D((e,t)=>{let n=B(`SegmentedControl`,di,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,data:l,value:u,defaultValue:d,onChange:f,size:p,name:m,disabled:h,readOnly:g,fullWidth:O,orientation:M,radius:ee,color:te,transitionDuration:ne,transitionTimingFunction:re,variant:ie,autoContrast:Q,withItemsBorders:ae,mod:x,attributes:oe,...se}=n,S=R({name:`SegmentedControl`,props:n,classes:ui,className:i,style:a,classNames:r,styles:o,unstyled:s,attributes:oe,vars:c,varsResolver:ea}),C=on(),X=l.map(e=>typeof e==`string`?{label:e,value:e}:e),T=function(){let[e,t]=W.useState(!1);return W.useEffect(()=>t(!0),[]),e}(),[Z,D]=W.useState(tn()),[_,ce]=W.useState(null),[le,b]=W.useState({}),de=(e,t)=>{le[t]=e,b(le)},[A,et]=un({value:u,defaultValue:d,finalValue:Array.isArray(l)?X.find(e=>!e.disabled)?.value??l[0]?.value??null:null,onChange:f}),j=ue(m),V=X.map(e=>W.createElement(P,{...S(`control`),mod:{active:A===e.value,orientation:M},key:e.value},W.createElement(`input`,{...S(`input`),disabled:h||e.disabled,type:`radio`,name:j,value:e.value,id:`${j}-${e.value}`,checked:A===e.value,onChange:()=>!g&&et(e.value),"data-focus-ring":C.focusRing,key:`${e.value}-input`}),W.createElement(P,{component:`label`,...S(`label`),mod:{active:A===e.value&&!(h||e.disabled),disabled:h||e.disabled,"read-only":g},htmlFor:`${j}-${e.value}`,ref:t=>de(t,e.value),__vars:{"--sc-label-color":te===void 0?void 0:an({color:te,theme:C,autoContrast:Q})},key:`${e.value}-label`},G.jsx(`span`,{...S(`innerLabel`),children:e.label})))),N=dn(t,e=>ce(e));return function(e,t){var n,r;W.useEffect(e,(n=W.useRef([]),r=W.useRef(0),function(e,t){if(!e||!t)return!1;if(e===t)return!0;if(e.length!==t.length)return!1;for(let n=0;n<e.length;n+=1)if(!lr(e[n],t[n]))return!1;return!0}(n.current,t)||(n.current=t,r.current+=1),[r.current]))}(()=>{D(tn())},[l.length]),l.length===0?null:G.jsxs(P,{...S(`root`),variant:ie,size:p,ref:N,mod:[{"full-width":O,orientation:M,initialized:T,"with-items-borders":ae},x],...se,role:`radiogroup`,"data-disabled":h,children:[typeof A==`string`&&G.jsx(ni,{target:le[A],parent:_,component:`span`,transitionDuration:`var(--sc-transition-duration)`,...S(`indicator`)},Z),V]})});ta.classes=ui,ta.displayName=`@mantine/core/SegmentedControl`;var[na,ra]=n(`Table component was not found in the tree`),J={table:`m_b23fa0ef`,th:`m_4e7aa4f3`,tr:`m_4e7aa4fd`,td:`m_4e7aa4ef`,tbody:`m_b2404537`,thead:`m_b242d975`,caption:`m_9e5a3ac7`,scrollContainer:`m_a100c15`,scrollContainerInner:`m_62259741`};function Y(e,t){let n=`Table${e.charAt(0).toUpperCase()}${e.slice(1)}`,r=D((r,i)=>{let a=B(n,{},r),{classNames:o,className:s,style:c,styles:l,...u}=a,d=ra();return G.jsx(P,{component:e,ref:i,...function(e,t){if(!t)return;let n={};return t.columnBorder&&e.withColumnBorders&&(n[`data-with-column-border`]=!0),t.rowBorder&&e.withRowBorders&&(n[`data-with-row-border`]=!0),t.striped&&e.striped&&(n[`data-striped`]=e.striped),t.highlightOnHover&&e.highlightOnHover&&(n[`data-hover`]=!0),t.captionSide&&e.captionSide&&(n[`data-side`]=e.captionSide),t.stickyHeader&&e.stickyHeader&&(n[`data-sticky`]=!0),n}(d,t),...d.getStyles(e,{className:s,classNames:o,style:c,styles:l,props:a}),...u})});return r.displayName=`@mantine/core/${n}`,r.classes=J,r}var ia=Y(`th`,{columnBorder:!0}),aa=Y(`td`,{columnBorder:!0}),oa=Y(`tr`,{rowBorder:!0,striped:!0,highlightOnHover:!0}),sa=Y(`thead`,{stickyHeader:!0}),ca=Y(`tbody`),la=Y(`tfoot`),ua=Y(`caption`,{captionSide:!0});function da({data:e}){return G.jsxs(G.Fragment,{children:[e.caption&&G.jsx(ua,{children:e.caption}),e.head&&G.jsx(sa,{children:G.jsx(oa,{children:e.head.map((e,t)=>G.jsx(ia,{children:e},t))})}),e.body&&G.jsx(ca,{children:e.body.map((e,t)=>G.jsx(oa,{children:e.map((e,t)=>G.jsx(aa,{children:e},t))},t))}),e.foot&&G.jsx(la,{children:G.jsx(oa,{children:e.foot.map((e,t)=>G.jsx(ia,{children:e},t))})})]})}da.displayName=`@mantine/core/TableDataRenderer`;var eo={type:`scrollarea`},to=r((e,{minWidth:t,maxHeight:n,type:r})=>({scrollContainer:{"--table-min-width":i(t),"--table-max-height":i(n),"--table-overflow":r===`native`?`auto`:void 0}})),no=D((e,t)=>{let n=B(`TableScrollContainer`,eo,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,children:l,minWidth:u,maxHeight:d,type:f,scrollAreaProps:p,attributes:m,...h}=n,g=R({name:`TableScrollContainer`,classes:J,props:n,className:i,style:a,classNames:r,styles:o,unstyled:s,attributes:m,vars:c,varsResolver:to,rootSelector:`scrollContainer`});return G.jsx(P,{component:f===`scrollarea`?tr:`div`,...f===`scrollarea`?d?{offsetScrollbars:`xy`,...p}:{offsetScrollbars:`x`,...p}:{},ref:t,...g(`scrollContainer`),...h,children:G.jsx(`div`,{...g(`scrollContainerInner`),children:l})})});no.classes=J,no.displayName=`@mantine/core/TableScrollContainer`;var ro={withRowBorders:!0,verticalSpacing:7},io=r((e,{layout:t,captionSide:n,horizontalSpacing:r,verticalSpacing:a,borderColor:o,stripedColor:s,highlightOnHoverColor:c,striped:l,highlightOnHover:u,stickyHeaderOffset:d,stickyHeader:f})=>({table:{"--table-layout":t,"--table-caption-side":n,"--table-horizontal-spacing":ar(r),"--table-vertical-spacing":ar(a),"--table-border-color":o?z(o,e):void 0,"--table-striped-color":l&&s?z(s,e):void 0,"--table-highlight-on-hover-color":u&&c?z(c,e):void 0,"--table-sticky-header-offset":f?i(d):void 0}})),w=D((e,t)=>{let n=B(`Table`,ro,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,horizontalSpacing:l,verticalSpacing:u,captionSide:d,stripedColor:f,highlightOnHoverColor:p,striped:m,highlightOnHover:h,withColumnBorders:g,withRowBorders:O,withTableBorder:M,borderColor:ee,layout:te,variant:ne,data:re,children:ie,stickyHeader:Q,stickyHeaderOffset:ae,mod:x,tabularNums:oe,attributes:se,...S}=n,C=R({name:`Table`,props:n,className:i,style:a,classes:J,classNames:r,styles:o,unstyled:s,attributes:se,rootSelector:`table`,vars:c,varsResolver:io});return G.jsx(na,{value:{getStyles:C,stickyHeader:Q,striped:m===!0?`odd`:m||void 0,highlightOnHover:h,withColumnBorders:g,withRowBorders:O,captionSide:d||`bottom`},children:G.jsx(P,{component:`table`,variant:ne,ref:t,mod:[{"data-with-table-border":M,"data-tabular-nums":oe},x],...C(`table`),...S,children:ie||!!re&&G.jsx(da,{data:re})})})});w.classes=J,w.displayName=`@mantine/core/Table`,w.Td=aa,w.Th=ia,w.Tr=oa,w.Thead=sa,w.Tbody=ca,w.Tfoot=la,w.Caption=ua,w.ScrollContainer=no,w.DataRenderer=da;var ao=dt(`outline`,`download`,`Download`,[[`path`,{d:`M4 17v2a2 2 0 0 0 2 2h12a2 2 0 0 0 2 -2v-2`,key:`svg-0`}],[`path`,{d:`M7 11l5 5l5 -5`,key:`svg-1`}],[`path`,{d:`M12 4l0 12`,key:`svg-2`}]]),oo=dt(`outline`,`layout-dashboard`,`LayoutDashboard`,[[`path`,{d:`M5 4h4a1 1 0 0 1 1 1v6a1 1 0 0 1 -1 1h-4a1 1 0 0 1 -1 -1v-6a1 1 0 0 1 1 -1`,key:`svg-0`}],[`path`,{d:`M5 16h4a1 1 0 0 1 1 1v2a1 1 0 0 1 -1 1h-4a1 1 0 0 1 -1 -1v-2a1 1 0 0 1 1 -1`,key:`svg-1`}],[`path`,{d:`M15 12h4a1 1 0 0 1 1 1v6a1 1 0 0 1 -1 1h-4a1 1 0 0 1 -1 -1v-6a1 1 0 0 1 1 -1`,key:`svg-2`}],[`path`,{d:`M15 4h4a1 1 0 0 1 1 1v2a1 1 0 0 1 -1 1h-4a1 1 0 0 1 -1 -1v-2a1 1 0 0 1 1 -1`,key:`svg-3`}]]),so=dt(`outline`,`receipt`,`Receipt`,[[`path`,{d:`M5 21v-16a2 2 0 0 1 2 -2h10a2 2 0 0 1 2 2v16l-3 -2l-2 2l-2 -2l-2 2l-2 -2l-3 2m4 -14h6m-6 4h6m-2 4h2`,key:`svg-0`}]]),co=dt(`outline`,`users`,`Users`,[[`path`,{d:`M5 7a4 4 0 1 0 8 0a4 4 0 1 0 -8 0`,key:`svg-0`}],[`path`,{d:`M3 21v-2a4 4 0 0 1 4 -4h4a4 4 0 0 1 4 4v2`,key:`svg-1`}],[`path`,{d:`M16 3.13a4 4 0 0 1 0 7.75`,key:`svg-2`}],[`path`,{d:`M21 21v-2a4 4 0 0 0 -3 -3.85`,key:`svg-3`}]]);function lo({label:e,type:t,initial:n,onSettled:r}){let i=cn(r,300);return G.jsx(te,{label:e,type:t,max:t===`date`?`9999-12-31`:void 0,defaultValue:n,onChange:e=>i(e.target.value.trim())})}function uo(){let[e,t]=or(),n=(e,n)=>{let r=new URLSearchParams(location.search);n?r.set(e,n):r.delete(e),t(r,{replace:!0})},r=t=>(r,i,a)=>{let o=e.get(r)??a;return{value:o,input:G.jsx(lo,{label:i,type:t,initial:o??``,onSettled:e=>n(r,e)},r)}},i=r(`date`);return{text:r(`search`),day:i,choice(t,r,i){let a=e.get(t)??void 0,o=[{value:``,label:L(`All`,`全部`)},...s(i)];return{value:a,input:G.jsx(d,{label:r,data:o,value:a??``,onChange:e=>n(t,e.target.value)},t)}},tick(t,r){let i=e.has(t);return{value:i,input:G.jsx(cr,{pb:8,label:r,checked:i,onChange:()=>n(t,i?``:`yes`)},t)}},period(){let[e,t]=[c(Q(),-29),Q()],[n,r]=[i(`from`,L(`From`,`开始日期`),e),i(`to`,L(`To`,`结束日期`),t)];return{from:n.value??e,to:r.value??t,input:[n.input,r.input]}}}}var es=({filters:e})=>G.jsx(`div`,{className:`filters`,role:`search`,children:e.map(e=>e.input)}),ts=20;function ns({rows:e,columns:t,actions:n,empty:r}){return e.length===0?G.jsx(rn,{children:r}):G.jsx(`div`,{className:`rows`,children:G.jsxs(w,{highlightOnHover:!0,verticalSpacing:`xs`,children:[G.jsx(w.Thead,{children:G.jsxs(w.Tr,{children:[t.map(([e,,t])=>G.jsx(w.Th,{scope:`col`,className:t&&`cell-${t}`,children:e},e)),n&&G.jsx(w.Th,{scope:`col`,children:G.jsx(h,{children:L(`Actions`,`操作`)})})]})}),G.jsx(w.Tbody,{children:e.map((e,r)=>G.jsxs(w.Tr,{children:[t.map(([t,n,r])=>G.jsx(w.Td,{"data-heading":t,className:r&&`cell-${r}`,children:n(e)},t)),n&&G.jsx(w.Td,{children:G.jsx(rt,{inRow:!0,actions:n(e)})})]},r))})]})})}function rs({page:e,back:t,forward:n}){return e===0&&!n?null:G.jsxs(se,{justify:`end`,gap:`xs`,children:[G.jsx(S,{size:`sm`,c:`dimmed`,"aria-live":`polite`,children:L(`Page ${e+1}`,`第 ${e+1} 页`)}),G.jsx(O,{size:`xs`,variant:`default`,disabled:e===0,onClick:t,children:L(`Previous`,`上一页`)}),G.jsx(O,{size:`xs`,variant:`default`,disabled:!n,onClick:n,children:L(`Next`,`下一页`)})]})}function is({rows:e,...t}){let[n,r]=W.useState(0),i=Math.max(0,Math.ceil(e.length/ts)-1),a=Math.min(n,i);return G.jsxs(G.Fragment,{children:[G.jsx(ns,{rows:e.slice(a*ts,(a+1)*ts),...t}),G.jsx(rs,{page:a,back:()=>r(a-1),forward:a<i?()=>r(a+1):void 0})]})}function E(e){return G.jsx(as,{...e},JSON.stringify(e.variables))}function as({query:e,variables:t,select:n,changing:r,...i}){let[a,o]=W.useState([]),s=ne(e,{...t,after:a.at(-1)},e=>r&&n(e)?.nodes.some(r)?3e3:!1),c=s.data&&n(s.data)?.pageInfo,l=c?.hasNextPage&&c.endCursor;return G.jsxs(G.Fragment,{children:[G.jsx(ot,{query:s,children:e=>G.jsx(ns,{rows:n(e)?.nodes??[],...i})}),G.jsx(rs,{page:a.length,back:()=>o(a.slice(0,-1)),forward:l?()=>o([...a,l]):void 0})]})}var os=F(`
  query Grants($id: ID!, $unexpired: Boolean!, $after: String) {
    customer(id: $id) {
      grants(unexpired: $unexpired, after: $after) {
        nodes {
          id
          kind
          amount
          remaining
          reason
          effectiveAt
          expiresAt
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),ss=F(`
  mutation GrantIssue($input: GrantIssueInput!) {
    result: grantIssue(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),cs=F(`
  mutation GrantRevoke($input: GrantRevokeInput!) {
    result: grantRevoke(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ls={GIFT:L(`Gift`,`赠金`),SUBSIDY:L(`Subsidy`,`补贴`),SUBSCRIPTION:L(`Subscription`,`订阅额度`)};function us({workspace:{wallet:e}}){return G.jsx(ut,{figures:[{label:L(`Available`,`可用额度`),value:T(e.available),note:L(`Cash, grants and credit together`,`现金、赠送额度与信用额度之和`)},{label:L(`Cash`,`现金余额`),value:T(e.cashBalance),note:e.debtSince?L(`In debt since ${Z(e.debtSince)}`,`自 ${Z(e.debtSince)} 起欠款`):L(`Never expires`,`永不过期`)},{label:L(`Grant balance`,`赠送余额`),value:T(e.grantBalance),note:L(`Spent before cash`,`先于现金扣除`)},{label:L(`Credit limit`,`信用额度`),value:T(e.creditLimit),note:L(`How far below zero you are served`,`可透支的上限`)}]})}var ds=({id:e,name:t})=>v({label:L(`Issue grant`,`发放额度`),subject:t,reasonHint:L(`The customer sees it too.`,`客户也能看到。`),fields:{amount:y(m.amount),kind:b(m.kind,{GIFT:ls.GIFT,SUBSIDY:ls.SUBSIDY}),effectiveAt:x(et(L(`Starts`,`生效时间`),{hint:L(`Blank means now.`,`留空则立即生效。`)})),expiresAt:x(et(m.expires,{hint:L(`Blank gives the usual life.`,`留空则使用默认有效期。`)}))},run:(t,n)=>H(ss,{customerId:e,ref:n,...t})});function ec({workspace:e}){let[t,n]=W.useState(!1);return G.jsx(I,{title:L(`Grants`,`赠送额度`),actions:[e.operates&&ds(e)],aside:G.jsx(cr,{ml:`auto`,label:L(`Show expired`,`显示已过期`),checked:t,onChange:e=>n(e.target.checked)}),children:G.jsx(E,{query:os,variables:{id:e.id,unexpired:!t},select:e=>e.customer?.grants,empty:L(`No grants.`,`暂无赠送额度。`),columns:[[m.kind,e=>G.jsx(V,{note:e.reason,children:l(ls,e.kind)})],[L(`Starts`,`生效时间`),e=>Z(e.effectiveAt),`whole`],[m.expires,e=>Z(e.expiresAt),`whole`],[L(`Granted`,`发放金额`),e=>T(e.amount),`figure`],[L(`Left`,`剩余`),e=>T(e.remaining),`figure`]],actions:e.operates?t=>[j(t.remaining)>0n&&v({label:L(`Revoke`,`收回`),danger:!0,subject:`${e.name} · ${T(t.remaining)}`,explain:L(`What is left of the grant is taken away.`,`将收回该额度的剩余部分。`),run:({reason:n})=>H(cs,{customerId:e.id,grantId:t.id,reason:n})})]:void 0})})}var tc=F(`
  query Workspace($id: ID!) {
    customer(id: $id) {
      id
      name
      kind
      status
      tier
      throttled
      createdAt
      viewerRole
      rateLimits {
        rpm
        tpm
      }
      wallet {
        cashBalance
        grantBalance
        creditLimit
        available
        state
        graceUntil
        debtSince
        lowBalanceThreshold
      }
    }
  }
`),nc=F(`
  query KeyNames($id: ID!, $after: String) {
    customer(id: $id) {
      apiKeys(first: 100, after: $after) {
        nodes {
          id
          name
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),rc=F(`
  query GroupNames($id: ID!, $after: String) {
    customer(id: $id) {
      groups(first: 100, after: $after) {
        nodes {
          id
          name
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),ic=e=>ne(tc,{id:e},()=>15e3);function ac(e,t){let n=e.status!==`CLOSED`,r=n&&t===`console`&&f(`WALLET`),i=n&&t===`portal`?e.viewerRole:null;return{...e,area:t,operates:r,uses:r||!!i,manages:r||i===`OWNER`||i===`ADMIN`,owns:r||i===`OWNER`}}var oc=(e,t=``)=>`/workspaces/${encodeURIComponent(e)}${t}`,sc=(e=[])=>Object.fromEntries(e.map(({id:e,name:t})=>[e,t])),cc=e=>sc(o(nc,{id:e},e=>e.customer?.apiKeys).data),lc=e=>sc(o(rc,{id:e},e=>e.customer?.groups).data),uc=(e,t)=>t&&(Object.hasOwn(e,t)?e[t]:`#${t}`);F(`
  fragment KeyRow on ApiKey {
    id
    name
    prefix
    userId
    groupId
    enabled
    expiresAt
    allowedIps
    quotas {
      day
      week
      month
      total
    }
    spend {
      period
      spent
      quota
      usedUp
      resetsAt
    }
  }
`);var dc=F(`
  query Keys($id: ID!, $after: String) {
    customer(id: $id) {
      apiKeys(after: $after) {
        nodes {
          ...KeyRow
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),el=F(`
  mutation ApiKeyCreate($input: ApiKeyCreateInput!) {
    result: apiKeyCreate(input: $input) {
      secret
      userErrors {
        ...Refusal
      }
    }
  }
`),tl=F(`
  mutation ApiKeyUpdate($input: ApiKeyUpdateInput!) {
    result: apiKeyUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nl=F(`
  mutation ApiKeyDelete($input: ApiKeyDeleteInput!) {
    result: apiKeyDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rl={DAY:L(`Today`,`今日`),WEEK:L(`This week`,`本周`),MONTH:L(`This month`,`本月`),TOTAL:L(`In all`,`累计`)},il={...t,EXPIRED:L(`Expired`,`已过期`)},al=L(`Allowed addresses`,`IP 白名单`),ol=e=>e.enabled?e.expiresAt&&Date.parse(e.expiresAt)<=Date.now()?`EXPIRED`:`ENABLED`:`DISABLED`;function sl(e){let t=(e,t,n)=>x(y(e,{initial:t,hint:n,allow:`zero`}));return{day:t(L(`Daily quota`,`每日限额`),e?.quotas.day,L(`A blank quota is unlimited, and 0 allows nothing.`,`限额留空表示不限，0 表示禁止消费。`)),week:t(L(`Weekly quota`,`每周限额`),e?.quotas.week),month:t(L(`Monthly quota`,`每月限额`),e?.quotas.month),total:t(L(`Total quota`,`总限额`),e?.quotas.total),allowedIps:{...ae(al,{initial:e?.allowedIps,hint:L(`Up to 20 addresses or CIDR ranges. Blank allows all.`,`最多 20 个地址或 CIDR 网段，留空则不限制。`)}),parse:e=>e.flatMap(e=>nt(e).split(/\s+/))},expiresAt:x(et(m.expires,{initial:e?.expiresAt,hint:L(`Blank means never.`,`留空则永不过期。`)}))}}var cl=(e,t)=>_({label:L(`Create key`,`创建密钥`),fields:{name:k(m.name),groupId:x(b(m.group,{"":L(`None`,`无`),...t},{initial:``})),...sl()},run:({day:t,week:n,month:r,total:i,...a})=>H(el,{customerId:e,quotas:{day:t,week:n,month:r,total:i},...a}),outcome:({secret:e})=>at(e)}),ll=e=>[_({label:m.edit,subject:`${e.prefix}…`,fields:{name:k(m.name,{initial:e.name}),...sl(e)},run:({day:t,week:n,month:r,total:i,...a})=>H(tl,{id:e.id,quotas:{day:t,week:n,month:r,total:i},...a})}),_({label:e.enabled?m.disable:m.enable,subject:e.name,run:()=>H(tl,{id:e.id,enabled:!e.enabled})}),_({label:m.delete,danger:!0,subject:e.name,explain:L(`The key stops working for good. Its ledger entries stay.`,`密钥将永久失效，其流水记录会保留。`),run:()=>H(nl,{id:e.id})})];function ul({spend:e}){return G.jsx(ie,{gap:6,miw:190,children:e.filter(({quota:e,period:t})=>e||t===`MONTH`).map(({period:e,spent:t,quota:n,usedUp:r,resetsAt:i})=>G.jsxs(`div`,{children:[G.jsxs(S,{size:`xs`,children:[l(rl,e),` `,T(t),` / `,T(n)||m.unlimited]}),n&&G.jsx(q,{size:`sm`,value:st(t,n),color:r?`red`:void 0,"aria-label":l(rl,e)}),r&&G.jsx(S,{size:`xs`,c:`red.9`,children:i?L(`Used up until ${Z(i)}`,`已用完，${Z(i)} 重置`):L(`Used up`,`已用完`)})]},e))})}function dl({workspace:e}){let t=lc(e.id);return G.jsx(I,{title:L(`Keys and quotas`,`密钥与限额`),actions:[e.uses&&cl(e.id,t)],children:G.jsx(E,{query:dc,variables:{id:e.id},select:e=>e.customer?.apiKeys,empty:L(`No keys yet.`,`还没有密钥。`),columns:[[m.name,e=>G.jsx(V,{note:`${e.prefix}…`,children:e.name})],[L(`Holder`,`持有人`),e=>G.jsx(V,{note:uc(t,e.groupId),children:e.userId})],[m.status,e=>G.jsx(V,{note:e.expiresAt&&`${m.expires} ${Z(e.expiresAt)}`,children:G.jsx(ee,{labels:il,value:ol(e)})})],[L(`Spend`,`消费`),e=>G.jsx(ul,{spend:e.spend})],[al,e=>u(e.allowedIps)||L(`Any`,`不限`)]],actions:e.uses?ll:void 0})})}var eu=F(`
  query Ledger($id: ID!, $filter: LedgerFilter, $after: String) {
    customer(id: $id) {
      ledger(filter: $filter, after: $after) {
        nodes {
          type
          amount
          ref
          grantId
          cashBalanceAfter
          createdAt
          repair
          keyId
          groupId
          description
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),tu=F(`
  mutation ChargeReverse($input: ChargeReverseInput!) {
    result: chargeReverse(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nu={CHARGE:L(`Charge`,`扣费`),WAIVER:L(`Waived`,`免单`),REVERSAL:L(`Reversal`,`冲正`),RECHARGE:L(`Top-up`,`充值`),GRANT:L(`Grant`,`赠送`),ADJUSTMENT:L(`Adjustment`,`调账`),REFUND:L(`Refund`,`退款`),SUBSCRIPTION:L(`Subscription`,`订阅`),TRANSFER_IN:L(`Transfer in`,`转入`),TRANSFER_OUT:L(`Transfer out`,`转出`)},ru=({id:e,name:t},n)=>v({label:L(`Reverse`,`冲正`),subject:`${t} · ${n}`,explain:L(`The charge goes back to where its money came from.`,`扣费将按原路退回。`),fields:{amount:x(y(m.amount,{hint:L(`Blank gives back all that is left of the charge.`,`留空则退回该笔扣费的全部剩余金额。`)}))},run:(t,r)=>H(tu,{customerId:e,ref:n,idempotencyKey:r,...t})});function iu({workspace:e}){let t=cc(e.id),n=lc(e.id),r=uo(),i=r.period(),o=r.choice(`type`,m.kind,nu),s=r.choice(`key`,m.key,t),c=r.choice(`group`,m.group,n),u=r.text(`ref`,m.ref),{from:d,to:f}=i,p=ct({mutationFn:()=>{let t={customer_id:e.id,from:d,to:f,type:o.value?.toLowerCase(),key_id:s.value,group_id:c.value,ref:u.value},n=new URLSearchParams(Object.entries(t).flatMap(([e,t])=>t?[[e,t]]:[]));return a(`/exports/ledger.csv?${n}`,`ledger-${e.id}-${d}-${f}.csv`)}});return G.jsxs(I,{title:L(`Entries`,`流水明细`),aside:G.jsx(O,{variant:`default`,leftSection:G.jsx(ao,{size:16}),loading:p.isPending,onClick:()=>p.mutate(),children:L(`Export CSV`,`导出 CSV`)}),children:[p.error&&G.jsx(tt,{error:p.error}),G.jsx(es,{filters:[i,o,s,c,u]}),G.jsx(E,{query:eu,select:e=>e.customer?.ledger,empty:L(`No entries match.`,`没有符合条件的流水。`),variables:{id:e.id,filter:{from:d,to:f,types:o.value&&[o.value],keyId:s.value,groupId:c.value,refs:u.value?[u.value]:void 0}},columns:[[m.time,e=>Z(e.createdAt),`whole`],[m.kind,e=>e.repair?L(`Balance repair`,`余额修复`):l(nu,e.type),`whole`],[L(`Description`,`说明`),e=>G.jsx(V,{note:e.ref,children:e.description})],[m.key,e=>(e.keyId||e.groupId)&&G.jsx(V,{note:uc(n,e.groupId),children:uc(t,e.keyId)})],[m.amount,e=>G.jsx(V,{note:e.grantId&&L(`Grant`,`赠送额度`),children:G.jsx(S,{span:!0,inherit:!0,c:j(e.amount)>0n?`green.9`:void 0,children:T(e.amount)})}),`figure`],[L(`Cash after`,`现金结余`),e=>T(e.cashBalanceAfter),`figure`]],actions:e.operates?t=>[t.type===`CHARGE`&&!!t.ref&&ru(e,t.ref)]:void 0})]})}var au=F(`
  query Groups($id: ID!, $after: String) {
    customer(id: $id) {
      groups(after: $after) {
        nodes {
          id
          name
          enabled
          rpm
          tpm
          rateLimits {
            rpm
            tpm
          }
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),ou=F(`
  query GroupMembers($id: ID!, $after: String) {
    group(id: $id) {
      members(first: 100, after: $after) {
        nodes {
          userId
          role
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),su=F(`
  mutation GroupCreate($input: GroupCreateInput!) {
    result: groupCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),cu=F(`
  mutation GroupUpdate($input: GroupUpdateInput!) {
    result: groupUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),lu=F(`
  mutation GroupSetLimits($input: GroupSetLimitsInput!) {
    result: groupSetLimits(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),uu=F(`
  mutation GroupMemberSet($input: GroupMemberSetInput!) {
    result: groupMemberSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),du=F(`
  mutation GroupMemberRemove($input: GroupMemberRemoveInput!) {
    result: groupMemberRemove(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ed={MEMBER:L(`Member`,`成员`),ADMIN:L(`Admin`,`管理员`)},U={add:L(`Add member`,`添加成员`),change:L(`Change role`,`更改角色`),none:L(`No members.`,`暂无成员。`),remove:L(`Remove`,`移除`),role:L(`Role`,`角色`)},$={rpm:L(`Requests a minute`,`每分钟请求数`),tpm:L(`Tokens a minute`,`每分钟 Token 数`)};function td({workspace:e}){let[t,n]=W.useState(),r=_({label:L(`Create group`,`创建分组`),fields:{name:k(m.name)},run:t=>H(su,{customerId:e.id,...t})});return G.jsxs(G.Fragment,{children:[G.jsx(I,{title:L(`Groups`,`分组`),hint:L(`Choose a group to see its members.`,`选择分组可查看其成员。`),actions:[e.manages&&r],children:G.jsx(E,{query:au,variables:{id:e.id},select:e=>e.customer?.groups,empty:L(`No groups.`,`暂无分组。`),columns:[[m.name,e=>G.jsx(de,{component:`button`,inherit:!0,"aria-expanded":t?.id===e.id,onClick:()=>n(e),children:e.name})],[m.status,e=>G.jsx(M,{on:e.enabled})],[$.rpm,e=>e.rateLimits.rpm.toLocaleString(N),`figure`],[$.tpm,e=>e.rateLimits.tpm.toLocaleString(N),`figure`]],actions:({id:t,name:n,enabled:r,rpm:i,tpm:a})=>[e.manages&&_({label:L(`Rename`,`重命名`),fields:{name:k(m.name,{initial:n})},run:e=>H(cu,{groupId:t,...e})}),e.manages&&_({label:r?m.disable:m.enable,subject:n,run:()=>H(cu,{groupId:t,enabled:!r})}),e.operates&&v({label:L(`Set rate limits`,`设置限流`),subject:n,explain:L(`A blank limit follows the tier.`,`留空则使用等级的默认值。`),fields:{rpm:x(rr($.rpm,{initial:i})),tpm:x(rr($.tpm,{initial:a}))},run:e=>H(lu,{groupId:t,...e})})]})}),t&&G.jsx(nd,{workspace:e,groupId:t.id,name:t.name},t.id)]})}function nd({workspace:e,groupId:t,name:n}){let r=o(ou,{id:t},e=>e.group?.members),i=e.uses?r.data?.find(e=>e.userId===X().userId):void 0,a=e.manages||i?.role===`ADMIN`,s=e=>b(U.role,ed,{initial:e}),c=_({label:U.add,subject:n,fields:{userId:k(m.userId,{hint:L(`A member of the workspace.`,`须为工作区成员。`)}),role:s()},run:e=>H(uu,{groupId:t,...e})});return G.jsx(I,{title:L(`Members of ${n}`,`${n} 的成员`),actions:[a&&c],children:G.jsx(ot,{query:r,children:e=>G.jsx(is,{rows:e,empty:U.none,columns:[[m.userId,e=>e.userId],[U.role,e=>l(ed,e.role)]],actions:({userId:e,role:r})=>[a&&_({label:U.change,subject:e,fields:{role:s(r)},run:n=>H(uu,{groupId:t,userId:e,...n})}),(a||e===i?.userId)&&_({label:U.remove,danger:!0,subject:`${n} · ${e}`,run:()=>H(du,{groupId:t,userId:e})})]})})})}var rd=F(`
  query Members($id: ID!, $after: String) {
    customer(id: $id) {
      members(after: $after) {
        nodes {
          userId
          role
          createdAt
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),id=F(`
  mutation MemberSet($input: MemberSetInput!) {
    result: memberSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ad=F(`
  mutation MemberRemove($input: MemberRemoveInput!) {
    result: memberRemove(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),od=F(`
  mutation CustomerConvert($input: CustomerConvertToOrganizationInput!) {
    result: customerConvertToOrganization(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),sd={...ed,OWNER:L(`Owner`,`所有者`)};function cd({workspace:e}){let t=e.id,n=e.kind===`ORGANIZATION`,r=t=>b(U.role,e.owns?sd:ed,{initial:t}),i=_({label:U.add,fields:{userId:k(m.userId,{hint:L(`Their id on your platform. They need no registration.`,`对方在平台上的 ID，无需注册。`)}),role:r()},run:e=>H(id,{customerId:t,...e})}),a=_({label:L(`Convert to organization`,`升级为组织`),explain:L(`An organization takes members and groups. This cannot be undone.`,`组织可以添加成员和分组。此操作无法撤销。`),fields:{name:k(m.name,{initial:e.name})},run:e=>H(od,{customerId:t,...e})});return G.jsxs(G.Fragment,{children:[G.jsx(I,{title:L(`Members`,`成员`),hint:n?void 0:L(`A personal workspace has one owner and no groups.`,`个人工作区只有一位所有者，没有分组。`),actions:[n?e.manages&&i:e.owns&&a],children:G.jsx(E,{query:rd,variables:{id:t},select:e=>e.customer?.members,empty:U.none,columns:[[m.userId,e=>e.userId],[U.role,e=>l(sd,e.role)],[L(`Joined`,`加入时间`),e=>Z(e.createdAt),`whole`]],actions:({userId:i,role:a})=>{let o=a===`OWNER`?e.owns:e.manages,s=e.uses&&i===X().userId;return n?[o&&_({label:U.change,subject:i,fields:{role:r(a)},run:e=>H(id,{customerId:t,userId:i,...e})}),(o||s)&&_({label:s?L(`Leave`,`退出`):U.remove,danger:!0,subject:i,explain:L(`This ends access to the workspace and its groups.`,`将失去对此工作区及其分组的访问权限。`),run:()=>H(ad,{customerId:t,userId:i})})]:[]}})}),n&&G.jsx(td,{workspace:e})]})}F(`
  fragment OrderRow on Order {
    number
    customerId
    placedBy
    provider
    mode
    status
    amount
    refundedAmount
    transactionId
    createdAt
  }
`);var ld=F(`
  mutation OrderCancel($input: OrderCancelInput!) {
    result: orderCancel(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ud=F(`
  mutation RefundRequest($input: RefundRequestInput!) {
    result: refundRequest(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),dd=F(`
  mutation OrderConfirmTransfer($input: OrderConfirmTransferInput!) {
    result: orderConfirmTransfer(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ef=F(`
  mutation OrderQuery($input: OrderQueryInput!) {
    result: orderQuery(input: $input) {
      order {
        status
      }
      userErrors {
        ...Refusal
      }
    }
  }
`),tf=F(`
  mutation StrayPaymentReport($input: StrayPaymentReportInput!) {
    result: strayPaymentReport(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nf=e=>`${e.customerId} · ${T(e.amount)} · ${e.number}`,rf=()=>y(L(`Amount received`,`到账金额`),{decimals:2,hint:L(`Type it from the bank statement.`,`请按银行流水填写。`)}),af=()=>k(L(`Bank reference`,`银行流水号`),{hint:L(`Each can be used only once.`,`每个流水号只能使用一次。`)}),of=e=>e.status===`PENDING`&&_({label:L(`Cancel order`,`取消订单`),danger:!0,subject:nf(e),explain:L(`Do not cancel if the money has been sent.`,`如已付款，请勿取消。`),run:()=>H(ld,{number:e.number})});function sf(e){let t=lt(e.amount,e.refundedAmount);return[`PAID`,`REFUNDED`,`REFUND_FAILED`].includes(e.status)&&j(t)>0n&&v({label:L(`Request refund`,`申请退款`),subject:nf(e),reasonHint:L(`An operator reads it before approving.`,`运营人员审核时会看到。`),fields:{amount:y(m.amount,{decimals:2,initial:t,hint:L(`At most ${T(t)}, and no more than the cash.`,`最多 ${T(t)}，且不超过现金余额。`)})},run:t=>H(ud,{orderNumber:e.number,...t})})}var cf=e=>_({label:L(`Report stray transfer`,`登记异常转账`),confirm:!0,explain:L(`For a bank transfer that came late, short or twice.`,`用于迟到、金额不符或重复的银行转账。`),fields:{orderNumber:k(m.order,{initial:e}),amount:rf(),bankReference:af()},run:e=>H(tf,e)}),lf=(e,t)=>[(t.manages||e.placedBy===X().userId)&&of(e),t.manages&&sf(e)];function uf(e){let t=e.provider===`BANK_TRANSFER`;return[f(`PAYOUT`)&&t&&e.status===`PENDING`&&_({label:L(`Confirm transfer`,`确认到账`),confirm:!0,subject:nf(e),explain:L(`The wallet is credited at once.`,`确认后立即入账。`),fields:{receivedAmount:rf(),bankReference:x(af())},run:t=>H(dd,{number:e.number,...t})}),f(`WALLET`,`PAYOUT`)&&!t&&[`PENDING`,`CANCELLED`].includes(e.status)&&_({label:L(`Ask the channel`,`向渠道查单`),subject:nf(e),explain:L(`If the channel says that it was paid, it is credited.`,`若渠道确认已支付，将自动入账。`),run:()=>H(ef,{number:e.number}),outcome:e=>e.order&&L(`The order is now: `,`订单当前状态：`)+l(sr,e.order.status)}),f(`WALLET`)&&sf(e),f(`PAYOUT`)&&t&&cf(e.number),f(`WALLET`)&&of(e)]}var df=F(`
  query CustomerOrders($id: ID!, $status: OrderStatus, $after: String) {
    customer(id: $id) {
      orders(status: $status, after: $after) {
        nodes {
          ...OrderRow
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),ep=[[m.method,e=>G.jsx(V,{note:e.transactionId,children:g(e)})],[m.status,e=>G.jsx(ee,{labels:sr,value:e.status})],[m.amount,e=>G.jsx(V,{note:j(e.refundedAmount)>0n&&L(`${T(e.refundedAmount)} refunded`,`已退 ${T(e.refundedAmount)}`),children:T(e.amount)}),`figure`]];function tp({workspace:e}){let t=uo().choice(`status`,m.status,sr),n=e.area===`portal`;return G.jsxs(I,{title:L(`Top-ups`,`充值记录`),children:[G.jsx(es,{filters:[t]}),G.jsx(E,{query:df,variables:{id:e.id,status:t.value},select:e=>e.customer?.orders,empty:L(`No orders.`,`暂无订单。`),columns:[[m.order,t=>G.jsx(V,{note:Z(t.createdAt),children:n?G.jsx(sn,{to:oc(e.id,`/orders/${t.number}`),children:t.number}):t.number})],...ep],actions:t=>n?lf(t,e):uf(t)})]})}var np=F(`
  mutation CustomerRename($input: CustomerRenameInput!) {
    result: customerRename(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rp=F(`
  mutation SetThreshold($input: WalletSetLowBalanceThresholdInput!) {
    result: walletSetLowBalanceThreshold(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ip=F(`
  mutation WalletTransfer($input: WalletTransferInput!) {
    result: walletTransfer(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ap=L(`Low-balance threshold`,`低余额提醒阈值`),op=({id:e,name:t,area:n})=>v({label:L(`Move all money`,`转出全部余额`),danger:!0,subject:t,explain:L(`All cash and every unexpired grant go to the other wallet.`,`全部现金和未过期的赠送额度将转入另一个钱包。`),fields:{toCustomerId:k(L(`ID of the receiving workspace`,`接收方工作区 ID`),{hint:n===`portal`?L(`You must own it too.`,`你也必须是它的所有者。`):void 0})},run:(t,n)=>H(ip,{fromCustomerId:e,idempotencyKey:n,...t})});function sp({workspace:e}){let{id:t,wallet:n,rateLimits:r}=e,i=[_({label:L(`Set low-balance threshold`,`设置低余额提醒`),explain:L(`Your platform is told each time that what is available falls below it.`,`每当可用额度低于此值，都会通知所在平台。`),fields:{threshold:x(y(ap,{initial:n.lowBalanceThreshold,hint:L(`Blank turns it off.`,`留空则关闭提醒。`)}))},run:e=>H(rp,{customerId:t,...e})}),_({label:L(`Rename`,`重命名`),fields:{name:k(m.name,{initial:e.name})},run:e=>H(np,{customerId:t,...e})})];return G.jsx(I,{title:L(`Details`,`基本信息`),actions:e.manages?i:[],children:G.jsx(A,{facts:[[`ID`,t],[m.name,e.name],[m.kind,l(re,e.kind)],[m.tier,l(C,e.tier)],[$.rpm,r.rpm.toLocaleString(N)],[$.tpm,r.tpm.toLocaleString(N)],[L(`Throttled`,`限速`),e.throttled&&L(`Rate limits are halved`,`限流值已减半`)],[L(`Grace until`,`宽限期截止`),Z(n.graceUntil)],[ap,T(n.lowBalanceThreshold)||L(`Off`,`未开启`)],[m.created,Z(e.createdAt)],[L(`Time zone`,`时区`),X().timeZone]]})})}var cp=W.lazy(()=>oe(()=>import(`./SpendChart-BFiroDPh.js`),__vite__mapDeps([0,1,2]))),lp=F(`
  query Spend($id: ID!, $from: Date!, $to: Date!) {
    customer(id: $id) {
      spend(from: $from, to: $to, byKey: true) {
        day
        keyId
        amount
      }
    }
  }
`),up=[7,30,90].map(e=>({value:String(e),label:L(`${e} days`,`${e} 天`)}));function dp({workspace:{id:e}}){let[t,n]=W.useState(30),r=Q(),i=c(r,1-t),a=ne(lp,{id:e,from:i,to:r}),o=cc(e);return G.jsx(I,{title:L(`Spend by day and key`,`每日消费（按密钥）`),aside:G.jsx(ta,{size:`xs`,"aria-label":L(`Period`,`时间范围`),data:up,value:String(t),onChange:e=>n(Number(e))}),children:G.jsx(ot,{query:a,children:({customer:e})=>e?.spend.length?G.jsx(W.Suspense,{fallback:G.jsx(le,{}),children:G.jsx(cp,{spend:e.spend,keyNames:o,days:Array.from({length:t},(e,t)=>c(i,t))})}):G.jsx(rn,{children:L(`Nothing was spent in this period.`,`这段时间没有消费。`)})})})}var em=F(`
  query Catalog($after: String) {
    catalog(first: 100, after: $after) {
      nodes {
        code
        name
        price
        plan {
          periodDays
          credit
        }
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),tm=()=>o(em,{},e=>e.catalog),nm=({credit:e,periodDays:t})=>L(`${T(e)} for each ${t}-day period`,`每 ${t} 天 ${T(e)}`),rm=F(`
  query Subscriptions($id: ID!, $after: String) {
    customer(id: $id) {
      subscriptions(after: $after) {
        nodes {
          id
          productCode
          status
          periodDays
          credit
          price
          periodEnd
          endReason
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),im=F(`
  mutation SubscriptionStart($input: SubscriptionStartInput!) {
    result: subscriptionStart(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),am=F(`
  mutation SubscriptionCancel($input: SubscriptionCancelInput!) {
    result: subscriptionCancel(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),om={LIVE:L(`Renewing`,`续订中`),CANCELLED:L(`Cancelled`,`已取消`),ENDED:L(`Ended`,`已结束`)},sm=L(`Plan`,`套餐`),cm=L(`Gives`,`额度`);function lm({workspace:e}){let t=tm(),n=e=>t.data?.find(t=>t.code===e)?.name??e;return G.jsxs(G.Fragment,{children:[G.jsx(I,{title:L(`Current and past subscriptions`,`订阅记录`),children:G.jsx(E,{query:rm,variables:{id:e.id},select:e=>e.customer?.subscriptions,empty:L(`No subscriptions.`,`暂无订阅。`),columns:[[sm,e=>n(e.productCode)],[m.status,e=>G.jsx(V,{note:e.endReason,children:G.jsx(ee,{labels:om,value:e.status})})],[cm,nm],[L(`Paid until`,`本期截止`),e=>Z(e.periodEnd),`whole`],[m.price,e=>T(e.price),`figure`]],actions:t=>[e.manages&&t.status===`LIVE`&&v({label:L(`Stop renewing`,`取消续订`),danger:!0,subject:n(t.productCode),explain:L(`This period's grant still runs to its end.`,`本期额度仍可使用至到期。`),run:({reason:e})=>H(am,{id:t.id,reason:e})})]})}),G.jsx(I,{title:L(`Plans on offer`,`可订阅的套餐`),children:G.jsx(ot,{query:t,children:t=>G.jsx(is,{rows:t.filter(e=>e.plan),empty:L(`No plans are on offer.`,`暂无可订阅的套餐。`),columns:[[sm,e=>e.name],[cm,e=>e.plan&&nm(e.plan)],[m.price,e=>T(e.price),`figure`]],actions:t=>[e.manages&&_({label:L(`Subscribe`,`订阅`),subject:t.name,explain:L(`${T(t.price)} is taken from cash now, and again for each period.`,`将立即从现金余额扣除 ${T(t.price)}，此后每期自动续扣。`),run:()=>H(im,{customerId:e.id,productCode:t.code})})]})})})]})}export{es as C,oo as D,so as E,q as O,E as S,co as T,ic as _,sp as a,ec as b,ep as c,uf as d,cd as f,oc as g,uc as h,dp as i,lf as l,dl as m,nm as n,op as o,iu as p,tm as r,tp as s,lm as t,cf as u,ac as v,uo as w,is as x,us as y};