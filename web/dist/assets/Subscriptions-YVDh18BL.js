const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/SpendChart-Vflg3CfG.js","assets/index-QUCeAyWD.js","assets/index-lrKRg1tO.css"])))=>i.map(i=>d[i]);
import{$,At as ne,Bt as w,C as se,Ct as i,Dt as a,E as o,Et as s,F as c,Ft as l,Gt as u,Ht as d,I as f,It as p,J,K as h,Kt as g,L,M,Mt as ee,N,Nt as te,On as e,Ot as t,P as re,Q as ie,Rt as ae,S as oe,Sn as x,St as S,T,Tn as n,U as r,W as ce,X,Xt as E,Y as D,Z,Zt as A,_,_n as le,a as j,an,b,bn as U,c as de,cn as et,ct,dn,dt,en as P,f as F,fn as it,ft as I,g as at,gn as ue,h as st,hn as tt,i as lt,in as nr,k,kt as rt,l as en,ln,m,n as nn,nn as z,nt,on as B,ot,p as on,pn as sn,q as cn,qt as er,r as tr,rn,sn as V,tn,un,ut,v,vn as rr,vt as ir,x as ar,y,yn as or,z as sr,zt as cr}from"./index-QUCeAyWD.js";var W=e(n(),1);function lr(e,t){if(e===t||Number.isNaN(e)&&Number.isNaN(t))return!0;if(!(e instanceof Object)||!(t instanceof Object))return!1;let n=Object.keys(e),{length:r}=n;if(r!==Object.keys(t).length)return!1;for(let i=0;i<r;i+=1){let r=n[i];if(!(r in t)||e[r]!==t[r]&&!(Number.isNaN(e[r])&&Number.isNaN(t[r])))return!1}return!0}function ur(e,t,n={autoInvoke:!1}){let r=W.useRef(null),i=W.useCallback((...n)=>{r.current||=window.setTimeout(()=>{e(n),r.current=null},t)},[t]),a=W.useCallback(()=>{r.current&&=(window.clearTimeout(r.current),null)},[]);return W.useEffect(()=>(n.autoInvoke&&i(),a),[a,i]),{start:i,clear:a}}var G=U(),dr={root:`m_96b553a6`};function ei({target:e,parent:t,ref:n,displayAfterTransitionEnd:r}){let i=W.useRef(-1),[a,o]=W.useState(!1),[s,c]=W.useState(typeof r==`boolean`&&r),l=()=>{if(!e||!t||!n.current)return;let r=e.getBoundingClientRect(),i=t.getBoundingClientRect(),a=window.getComputedStyle(e),o=window.getComputedStyle(t),s=er(a.borderTopWidth)+er(o.borderTopWidth),c=er(a.borderLeftWidth)+er(o.borderLeftWidth),l={top:r.top-i.top-s,left:r.left-i.left-c,width:r.width,height:r.height};n.current.style.transform=`translateY(${l.top}px) translateX(${l.left}px)`,n.current.style.width=`${l.width}px`,n.current.style.height=`${l.height}px`},u=()=>{window.clearTimeout(i.current),n.current&&(n.current.style.transitionDuration=`0ms`),l(),i.current=window.setTimeout(()=>{n.current&&(n.current.style.transitionDuration=``)},30)},d=W.useRef(null),f=W.useRef(null);return W.useEffect(()=>{if(l(),e)return d.current=new ResizeObserver(u),d.current.observe(e),t&&(f.current=new ResizeObserver(u),f.current.observe(t)),()=>{d.current?.disconnect(),f.current?.disconnect()}},[t,e]),W.useEffect(()=>{if(t){let e=e=>{(function(e,t){if(!t||!e)return!1;let n=t.parentNode;for(;n!=null;){if(n===e)return!0;n=n.parentNode}return!1})(e.target,t)&&(u(),c(!1))};return t.addEventListener(`transitionend`,e),()=>{t.removeEventListener(`transitionend`,e)}}},[t]),ur(()=>{et()!==`test`&&o(!0)},20,{autoInvoke:!0}),function(e,t,n){let r=W.useRef(null),i=W.useRef(null);return W.useEffect(()=>{let a=typeof n==`function`?n():n;return(a||i.current)&&(r.current=new MutationObserver(e),r.current.observe(a||i.current,t)),()=>{r.current?.disconnect()}},[e,t]),i}(e=>{e.forEach(e=>{e.type===`attributes`&&e.attributeName===`dir`&&u()})},{attributes:!0,attributeFilter:[`dir`]},()=>document.documentElement),{initialized:a,hidden:s}}var ti=V((e,{transitionDuration:t})=>({root:{"--transition-duration":typeof t==`number`?`${t}ms`:t}})),ni=E((e,t)=>{let n=P(`FloatingIndicator`,null,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,target:l,parent:u,transitionDuration:d,mod:f,displayAfterTransitionEnd:p,attributes:J,...h}=n,g=z({name:`FloatingIndicator`,classes:dr,props:n,className:i,style:a,classNames:r,styles:o,unstyled:s,attributes:J,vars:c,varsResolver:ti}),L=W.useRef(null),{initialized:M,hidden:ee}=ei({target:l,parent:u,ref:L,displayAfterTransitionEnd:p}),N=un(t,L);return!l||!u?null:G.jsx(A,{ref:N,mod:[{initialized:M,hidden:ee},f],...g(`root`),...h})});ni.displayName=`@mantine/core/FloatingIndicator`,ni.classes=dr;var K={root:`m_db6d6462`,section:`m_2242eb65`,"stripes-animation":`m_81a374bd`,"stripes-animation-vertical":`m_e0fb7a86`,label:`m_91e40b74`},[ri,ii]=or(`Progress.Root component was not found in tree`),ai=E((e,t)=>{let{classNames:n,className:r,style:i,styles:a,vars:o,...s}=P(`ProgressLabel`,null,e),c=ii();return G.jsx(A,{ref:t,...c.getStyles(`label`,{className:r,style:i,classNames:n,styles:a}),...s})});ai.classes=K,ai.displayName=`@mantine/core/ProgressLabel`;var oi=V((e,{size:t,radius:n,transitionDuration:r})=>({root:{"--progress-size":le(t,`progress-size`),"--progress-radius":n===void 0?void 0:ue(n),"--progress-transition-duration":typeof r==`number`?`${r}ms`:void 0}})),si=E((e,t)=>{let n=P(`ProgressRoot`,null,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,autoContrast:l,transitionDuration:u,orientation:d,attributes:f,mod:p,...J}=n,h=z({name:`Progress`,classes:K,props:n,className:i,style:a,classNames:r,styles:o,unstyled:s,attributes:f,vars:c,varsResolver:oi});return G.jsx(ri,{value:{getStyles:h,autoContrast:l},children:G.jsx(A,{ref:t,mod:[{orientation:d},p],...h(`root`),...J})})});si.classes=K,si.displayName=`@mantine/core/ProgressRoot`;var ci={withAria:!0},li=E((e,t)=>{let{classNames:n,className:r,style:i,styles:a,vars:o,value:s,withAria:c,color:l,striped:u,animated:d,mod:f,...p}=P(`ProgressSection`,ci,e),J=ii(),h=an(),g=c?{role:`progressbar`,"aria-valuemax":100,"aria-valuemin":0,"aria-valuenow":s,"aria-valuetext":`${s}%`}:{};return G.jsx(A,{ref:t,...J.getStyles(`section`,{className:r,classNames:n,styles:a,style:i}),...p,...g,mod:[{striped:u||d,animated:d},f],__vars:{"--progress-section-size":`${s}%`,"--progress-section-color":B(l,h),"--progress-label-color":tn(J.autoContrast,h)?nr({color:l,theme:h,autoContrast:J.autoContrast}):void 0}})});li.classes=K,li.displayName=`@mantine/core/ProgressSection`;var q=E((e,t)=>{let n=P(`Progress`,null,e),{value:r,classNames:i,styles:a,vars:o,color:s,striped:c,animated:l,"aria-label":u,...d}=n,{resolvedClassNames:f,resolvedStyles:p}=rn({classNames:i,styles:a,props:n});return G.jsx(si,{ref:t,classNames:f,styles:p,vars:o,...d,children:G.jsx(li,{value:r,color:s,striped:c,animated:l,"aria-label":u})})});q.classes=K,q.displayName=`@mantine/core/Progress`,q.Section=li,q.Root=si,q.Label=ai;var ui={root:`m_cf365364`,indicator:`m_9e182ccd`,label:`m_1738fcb2`,input:`m_1714d588`,control:`m_69686b9b`,innerLabel:`m_78882f40`},di={withItemsBorders:!0},ea=V((e,{radius:t,color:n,transitionDuration:r,size:i,transitionTimingFunction:a})=>({root:{"--sc-radius":t===void 0?void 0:ue(t),"--sc-color":n?B(n,e):void 0,"--sc-shadow":n?void 0:`var(--mantine-shadow-xs)`,"--sc-transition-duration":r===void 0?void 0:`${r}ms`,"--sc-transition-timing-function":a,"--sc-padding":le(i,`sc-padding`),"--sc-font-size":tt(i)}})),ta=E((e,t)=>{let n=P(`SegmentedControl`,di,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,data:l,value:u,defaultValue:d,onChange:f,size:p,name:J,disabled:h,readOnly:g,fullWidth:L,orientation:M,radius:ee,color:N,transitionDuration:te,transitionTimingFunction:$,variant:ne,autoContrast:re,withItemsBorders:ie,mod:ae,attributes:oe,...x}=n,S=z({name:`SegmentedControl`,props:n,classes:ui,className:i,style:a,classNames:r,styles:o,unstyled:s,attributes:oe,vars:c,varsResolver:ea}),T=an(),w=l.map(e=>typeof e==`string`?{label:e,value:e}:e),se=function(){let[e,t]=W.useState(!1);return W.useEffect(()=>t(!0),[]),e}(),[ce,X]=W.useState(sn()),[E,D]=W.useState(null),[Z,_]=W.useState({}),le=(e,t)=>{Z[t]=e,_(Z)},[j,b]=ln({value:u,defaultValue:d,finalValue:Array.isArray(l)?w.find(e=>!e.disabled)?.value??l[0]?.value??null:null,onChange:f}),U=dn(J),de=w.map(e=>W.createElement(A,{...S(`control`),mod:{active:j===e.value,orientation:M},key:e.value},W.createElement(`input`,{...S(`input`),disabled:h||e.disabled,type:`radio`,name:U,value:e.value,id:`${U}-${e.value}`,checked:j===e.value,onChange:()=>!g&&b(e.value),"data-focus-ring":T.focusRing,key:`${e.value}-input`}),W.createElement(A,{component:`label`,...S(`label`),mod:{active:j===e.value&&!(h||e.disabled),disabled:h||e.disabled,"read-only":g},htmlFor:`${U}-${e.value}`,ref:t=>le(t,e.value),__vars:{"--sc-label-color":N===void 0?void 0:nr({color:N,theme:T,autoContrast:re})},key:`${e.value}-label`},G.jsx(`span`,{...S(`innerLabel`),children:e.label})))),et=un(t,e=>D(e));return function(e,t){var n,r;W.useEffect(e,(n=W.useRef([]),r=W.useRef(0),function(e,t){if(!e||!t)return!1;if(e===t)return!0;if(e.length!==t.length)return!1;for(let n=0;n<e.length;n+=1)if(!lr(e[n],t[n]))return!1;return!0}(n.current,t)||(n.current=t,r.current+=1),[r.current]))}(()=>{X(sn())},[l.length]),l.length===0?null:G.jsxs(A,{...S(`root`),variant:ne,size:p,ref:et,mod:[{"full-width":L,orientation:M,initialized:se,"with-items-borders":ie},ae],...x,role:`radiogroup`,"data-disabled":h,children:[typeof j==`string`&&G.jsx(ni,{target:Z[j],parent:E,component:`span`,transitionDuration:`var(--sc-transition-duration)`,...S(`indicator`)},ce),de]})});ta.classes=ui,ta.displayName=`@mantine/core/SegmentedControl`;var[na,ra]=or(`Table component was not found in the tree`),R={table:`m_b23fa0ef`,th:`m_4e7aa4f3`,tr:`m_4e7aa4fd`,td:`m_4e7aa4ef`,tbody:`m_b2404537`,thead:`m_b242d975`,caption:`m_9e5a3ac7`,scrollContainer:`m_a100c15`,scrollContainerInner:`m_62259741`};function Y(e,t){let n=`Table${e.charAt(0).toUpperCase()}${e.slice(1)}`,r=E((r,i)=>{let a=P(n,{},r),{classNames:o,className:s,style:c,styles:l,...u}=a,d=ra();return G.jsx(A,{component:e,ref:i,...function(e,t){if(!t)return;let n={};return t.columnBorder&&e.withColumnBorders&&(n[`data-with-column-border`]=!0),t.rowBorder&&e.withRowBorders&&(n[`data-with-row-border`]=!0),t.striped&&e.striped&&(n[`data-striped`]=e.striped),t.highlightOnHover&&e.highlightOnHover&&(n[`data-hover`]=!0),t.captionSide&&e.captionSide&&(n[`data-side`]=e.captionSide),t.stickyHeader&&e.stickyHeader&&(n[`data-sticky`]=!0),n}(d,t),...d.getStyles(e,{className:s,classNames:o,style:c,styles:l,props:a}),...u})});return r.displayName=`@mantine/core/${n}`,r.classes=R,r}var ia=Y(`th`,{columnBorder:!0}),aa=Y(`td`,{columnBorder:!0}),oa=Y(`tr`,{rowBorder:!0,striped:!0,highlightOnHover:!0}),sa=Y(`thead`,{stickyHeader:!0}),ca=Y(`tbody`),la=Y(`tfoot`),ua=Y(`caption`,{captionSide:!0});function da({data:e}){return G.jsxs(G.Fragment,{children:[e.caption&&G.jsx(ua,{children:e.caption}),e.head&&G.jsx(sa,{children:G.jsx(oa,{children:e.head.map((e,t)=>G.jsx(ia,{children:e},t))})}),e.body&&G.jsx(ca,{children:e.body.map((e,t)=>G.jsx(oa,{children:e.map((e,t)=>G.jsx(aa,{children:e},t))},t))}),e.foot&&G.jsx(la,{children:G.jsx(oa,{children:e.foot.map((e,t)=>G.jsx(ia,{children:e},t))})})]})}da.displayName=`@mantine/core/TableDataRenderer`;var eo={type:`scrollarea`},to=V((e,{minWidth:t,maxHeight:n,type:r})=>({scrollContainer:{"--table-min-width":x(t),"--table-max-height":x(n),"--table-overflow":r===`native`?`auto`:void 0}})),no=E((e,t)=>{let n=P(`TableScrollContainer`,eo,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,children:l,minWidth:u,maxHeight:d,type:f,scrollAreaProps:p,attributes:J,...h}=n,L=z({name:`TableScrollContainer`,classes:R,props:n,className:i,style:a,classNames:r,styles:o,unstyled:s,attributes:J,vars:c,varsResolver:to,rootSelector:`scrollContainer`});return G.jsx(A,{component:f===`scrollarea`?g:`div`,...f===`scrollarea`?d?{offsetScrollbars:`xy`,...p}:{offsetScrollbars:`x`,...p}:{},ref:t,...L(`scrollContainer`),...h,children:G.jsx(`div`,{...L(`scrollContainerInner`),children:l})})});no.classes=R,no.displayName=`@mantine/core/TableScrollContainer`;var ro={withRowBorders:!0,verticalSpacing:7},io=V((e,{layout:t,captionSide:n,horizontalSpacing:r,verticalSpacing:i,borderColor:a,stripedColor:o,highlightOnHoverColor:s,striped:c,highlightOnHover:l,stickyHeaderOffset:u,stickyHeader:d})=>({table:{"--table-layout":t,"--table-caption-side":n,"--table-horizontal-spacing":rr(r),"--table-vertical-spacing":rr(i),"--table-border-color":a?B(a,e):void 0,"--table-striped-color":c&&o?B(o,e):void 0,"--table-highlight-on-hover-color":l&&s?B(s,e):void 0,"--table-sticky-header-offset":d?x(u):void 0}})),C=E((e,t)=>{let n=P(`Table`,ro,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:c,horizontalSpacing:l,verticalSpacing:u,captionSide:d,stripedColor:f,highlightOnHoverColor:p,striped:J,highlightOnHover:h,withColumnBorders:g,withRowBorders:L,withTableBorder:M,borderColor:ee,layout:N,variant:te,data:$,children:ne,stickyHeader:re,stickyHeaderOffset:ie,mod:ae,tabularNums:oe,attributes:x,...S}=n,T=z({name:`Table`,props:n,className:i,style:a,classes:R,classNames:r,styles:o,unstyled:s,attributes:x,rootSelector:`table`,vars:c,varsResolver:io});return G.jsx(na,{value:{getStyles:T,stickyHeader:re,striped:J===!0?`odd`:J||void 0,highlightOnHover:h,withColumnBorders:g,withRowBorders:L,captionSide:d||`bottom`},children:G.jsx(A,{component:`table`,variant:te,ref:t,mod:[{"data-with-table-border":M,"data-tabular-nums":oe},ae],...T(`table`),...S,children:ne||!!$&&G.jsx(da,{data:$})})})});C.classes=R,C.displayName=`@mantine/core/Table`,C.Td=aa,C.Th=ia,C.Tr=oa,C.Thead=sa,C.Tbody=ca,C.Tfoot=la,C.Caption=ua,C.ScrollContainer=no,C.DataRenderer=da;var ao=cn(`outline`,`download`,`Download`,[[`path`,{d:`M4 17v2a2 2 0 0 0 2 2h12a2 2 0 0 0 2 -2v-2`,key:`svg-0`}],[`path`,{d:`M7 11l5 5l5 -5`,key:`svg-1`}],[`path`,{d:`M12 4l0 12`,key:`svg-2`}]]),oo=cn(`outline`,`layout-dashboard`,`LayoutDashboard`,[[`path`,{d:`M5 4h4a1 1 0 0 1 1 1v6a1 1 0 0 1 -1 1h-4a1 1 0 0 1 -1 -1v-6a1 1 0 0 1 1 -1`,key:`svg-0`}],[`path`,{d:`M5 16h4a1 1 0 0 1 1 1v2a1 1 0 0 1 -1 1h-4a1 1 0 0 1 -1 -1v-2a1 1 0 0 1 1 -1`,key:`svg-1`}],[`path`,{d:`M15 12h4a1 1 0 0 1 1 1v6a1 1 0 0 1 -1 1h-4a1 1 0 0 1 -1 -1v-6a1 1 0 0 1 1 -1`,key:`svg-2`}],[`path`,{d:`M15 4h4a1 1 0 0 1 1 1v2a1 1 0 0 1 -1 1h-4a1 1 0 0 1 -1 -1v-2a1 1 0 0 1 1 -1`,key:`svg-3`}]]),so=cn(`outline`,`receipt`,`Receipt`,[[`path`,{d:`M5 21v-16a2 2 0 0 1 2 -2h10a2 2 0 0 1 2 2v16l-3 -2l-2 2l-2 -2l-2 2l-2 -2l-3 2m4 -14h6m-6 4h6m-2 4h2`,key:`svg-0`}]]),co=cn(`outline`,`users`,`Users`,[[`path`,{d:`M5 7a4 4 0 1 0 8 0a4 4 0 1 0 -8 0`,key:`svg-0`}],[`path`,{d:`M3 21v-2a4 4 0 0 1 4 -4h4a4 4 0 0 1 4 4v2`,key:`svg-1`}],[`path`,{d:`M16 3.13a4 4 0 0 1 0 7.75`,key:`svg-2`}],[`path`,{d:`M21 21v-2a4 4 0 0 0 -3 -3.85`,key:`svg-3`}]]);function lo({label:e,type:t,initial:n,onSettled:r}){let i=it(r,300);return G.jsx(ee,{label:e,type:t,max:t===`date`?`9999-12-31`:void 0,defaultValue:n,onChange:e=>i(e.target.value.trim())})}function uo(){let[e,t]=ir(),n=(e,n)=>{let r=new URLSearchParams(location.search);n?r.set(e,n):r.delete(e),t(r,{replace:!0})},r=t=>(r,i,a)=>{let o=e.get(r)??a;return{value:o,input:G.jsx(lo,{label:i,type:t,initial:o??``,onSettled:e=>n(r,e)},r)}},i=r(`date`);return{text:r(`search`),day:i,choice(t,r,i){let a=e.get(t)??void 0,s=[{value:``,label:I(`All`,`全部`)},...o(i)];return{value:a,input:G.jsx(l,{label:r,data:s,value:a??``,onChange:e=>n(t,e.target.value)},t)}},tick(t,r){let i=e.has(t);return{value:i,input:G.jsx(ae,{pb:8,label:r,checked:i,onChange:()=>n(t,i?``:`yes`)},t)}},period(){let[e,t]=[$(ie(),-29),ie()],[n,r]=[i(`from`,I(`From`,`开始日期`),e),i(`to`,I(`To`,`结束日期`),t)];return{from:n.value??e,to:r.value??t,input:[n.input,r.input]}}}}var es=({filters:e})=>G.jsx(`div`,{className:`filters`,role:`search`,children:e.map(e=>e.input)}),ts=20;function ns({rows:e,columns:t,actions:n,empty:r}){return e.length===0?G.jsx(nn,{children:r}):G.jsx(`div`,{className:`rows`,children:G.jsxs(C,{highlightOnHover:!0,verticalSpacing:`xs`,children:[G.jsx(C.Thead,{children:G.jsxs(C.Tr,{children:[t.map(([e,,t])=>G.jsx(C.Th,{scope:`col`,className:t&&`cell-${t}`,children:e},e)),n&&G.jsx(C.Th,{scope:`col`,children:G.jsx(u,{children:I(`Actions`,`操作`)})})]})}),G.jsx(C.Tbody,{children:e.map((e,r)=>G.jsxs(C.Tr,{children:[t.map(([t,n,r])=>G.jsx(C.Td,{"data-heading":t,className:r&&`cell-${r}`,children:n(e)},t)),n&&G.jsx(C.Td,{children:G.jsx(at,{inRow:!0,actions:n(e)})})]},r))})]})})}function rs({page:e,back:t,forward:n}){return e===0&&!n?null:G.jsxs(d,{justify:`end`,gap:`xs`,children:[G.jsx(w,{size:`sm`,c:`dimmed`,"aria-live":`polite`,children:I(`Page ${e+1}`,`第 ${e+1} 页`)}),G.jsx(p,{size:`xs`,variant:`default`,disabled:e===0,onClick:t,children:I(`Previous`,`上一页`)}),G.jsx(p,{size:`xs`,variant:`default`,disabled:!n,onClick:n,children:I(`Next`,`下一页`)})]})}function is({rows:e,...t}){let[n,r]=W.useState(0),i=Math.max(0,Math.ceil(e.length/ts)-1),a=Math.min(n,i);return G.jsxs(G.Fragment,{children:[G.jsx(ns,{rows:e.slice(a*ts,(a+1)*ts),...t}),G.jsx(rs,{page:a,back:()=>r(a-1),forward:a<i?()=>r(a+1):void 0})]})}function O(e){return G.jsx(as,{...e},JSON.stringify(e.variables))}function as({query:e,variables:t,select:n,changing:r,...i}){let[o,s]=W.useState([]),c=a(e,{...t,after:o.at(-1)},e=>r&&n(e)?.nodes.some(r)?3e3:!1),l=c.data&&n(c.data)?.pageInfo,u=l?.hasNextPage&&l.endCursor;return G.jsxs(G.Fragment,{children:[G.jsx(lt,{query:c,children:e=>G.jsx(ns,{rows:n(e)?.nodes??[],...i})}),G.jsx(rs,{page:o.length,back:()=>s(o.slice(0,-1)),forward:u?()=>s([...o,u]):void 0})]})}var os=t(`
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
`),ss=t(`
  mutation GrantIssue($input: GrantIssueInput!) {
    result: grantIssue(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),cs=t(`
  mutation GrantRevoke($input: GrantRevokeInput!) {
    result: grantRevoke(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ls={GIFT:I(`Gift`,`赠金`),SUBSIDY:I(`Subsidy`,`补贴`),SUBSCRIPTION:I(`Subscription`,`订阅额度`)};function us({workspace:{wallet:e}}){return G.jsx(en,{figures:[{label:I(`Available`,`可用额度`),value:D(e.available),note:I(`Cash, grants and credit together`,`现金、赠送额度与信用额度之和`)},{label:I(`Cash`,`现金余额`),value:D(e.cashBalance),note:e.debtSince?I(`In debt since ${Z(e.debtSince)}`,`自 ${Z(e.debtSince)} 起欠款`):I(`Never expires`,`永不过期`)},{label:I(`Grant balance`,`赠送余额`),value:D(e.grantBalance),note:I(`Spent before cash`,`先于现金扣除`)},{label:I(`Credit limit`,`信用额度`),value:D(e.creditLimit),note:I(`How far below zero you are served`,`可透支的上限`)}]})}var ds=({id:e,name:t})=>v({label:I(`Issue grant`,`发放额度`),subject:t,reasonHint:I(`The customer sees it too.`,`客户也能看到。`),fields:{amount:y(h.amount),kind:b(h.kind,{GIFT:ls.GIFT,SUBSIDY:ls.SUBSIDY}),effectiveAt:T(se(I(`Starts`,`生效时间`),{hint:I(`Blank means now.`,`留空则立即生效。`)})),expiresAt:T(se(h.expires,{hint:I(`Blank gives the usual life.`,`留空则使用默认有效期。`)}))},run:(t,n)=>i(ss,{customerId:e,ref:n,...t})});function ec({workspace:e}){let[t,n]=W.useState(!1);return G.jsx(m,{title:I(`Grants`,`赠送额度`),actions:[e.operates&&ds(e)],aside:G.jsx(ae,{ml:`auto`,label:I(`Show expired`,`显示已过期`),checked:t,onChange:e=>n(e.target.checked)}),children:G.jsx(O,{query:os,variables:{id:e.id,unexpired:!t},select:e=>e.customer?.grants,empty:I(`No grants.`,`暂无赠送额度。`),columns:[[h.kind,e=>G.jsx(F,{note:e.reason,children:c(ls,e.kind)})],[I(`Starts`,`生效时间`),e=>Z(e.effectiveAt),`whole`],[h.expires,e=>Z(e.expiresAt),`whole`],[I(`Granted`,`发放金额`),e=>D(e.amount),`figure`],[I(`Left`,`剩余`),e=>D(e.remaining),`figure`]],actions:e.operates?t=>[ut(t.remaining)>0n&&v({label:I(`Revoke`,`收回`),danger:!0,subject:`${e.name} · ${D(t.remaining)}`,explain:I(`What is left of the grant is taken away.`,`将收回该额度的剩余部分。`),run:({reason:n})=>i(cs,{customerId:e.id,grantId:t.id,reason:n})})]:void 0})})}var tc=t(`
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
`),nc=t(`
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
`),rc=t(`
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
`),ic=e=>a(tc,{id:e},()=>15e3);function ac(e,t){let n=e.status!==`CLOSED`,r=n&&t===`console`&&J(`WALLET`),i=n&&t===`portal`?e.viewerRole:null;return{...e,area:t,operates:r,uses:r||!!i,manages:r||i===`OWNER`||i===`ADMIN`,owns:r||i===`OWNER`}}var oc=(e,t=``)=>`/workspaces/${encodeURIComponent(e)}${t}`,sc=(e=[])=>Object.fromEntries(e.map(({id:e,name:t})=>[e,t])),cc=e=>sc(s(nc,{id:e},e=>e.customer?.apiKeys).data),lc=e=>sc(s(rc,{id:e},e=>e.customer?.groups).data),uc=(e,t)=>t&&(Object.hasOwn(e,t)?e[t]:`#${t}`);t(`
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
`);var dc=t(`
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
`),el=t(`
  mutation ApiKeyCreate($input: ApiKeyCreateInput!) {
    result: apiKeyCreate(input: $input) {
      secret
      userErrors {
        ...Refusal
      }
    }
  }
`),tl=t(`
  mutation ApiKeyUpdate($input: ApiKeyUpdateInput!) {
    result: apiKeyUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nl=t(`
  mutation ApiKeyDelete($input: ApiKeyDeleteInput!) {
    result: apiKeyDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rl={DAY:I(`Today`,`今日`),WEEK:I(`This week`,`本周`),MONTH:I(`This month`,`本月`),TOTAL:I(`In all`,`累计`)},il={...r,EXPIRED:I(`Expired`,`已过期`)},al=I(`Allowed addresses`,`IP 白名单`),ol=e=>e.enabled?e.expiresAt&&Date.parse(e.expiresAt)<=Date.now()?`EXPIRED`:`ENABLED`:`DISABLED`;function sl(e){let t=(e,t,n)=>T(y(e,{initial:t,hint:n,allow:`zero`}));return{day:t(I(`Daily quota`,`每日限额`),e?.quotas.day,I(`A blank quota is unlimited, and 0 allows nothing.`,`限额留空表示不限，0 表示禁止消费。`)),week:t(I(`Weekly quota`,`每周限额`),e?.quotas.week),month:t(I(`Monthly quota`,`每月限额`),e?.quotas.month),total:t(I(`Total quota`,`总限额`),e?.quotas.total),allowedIps:{...oe(al,{initial:e?.allowedIps,hint:I(`Up to 20 addresses or CIDR ranges. Blank allows all.`,`最多 20 个地址或 CIDR 网段，留空则不限制。`)}),parse:e=>e.flatMap(e=>nt(e).split(/\s+/))},expiresAt:T(se(h.expires,{initial:e?.expiresAt,hint:I(`Blank means never.`,`留空则永不过期。`)}))}}var cl=(e,t)=>_({label:I(`Create key`,`创建密钥`),fields:{name:k(h.name),groupId:T(b(h.group,{"":I(`None`,`无`),...t},{initial:``})),...sl()},run:({day:t,week:n,month:r,total:a,...o})=>i(el,{customerId:e,quotas:{day:t,week:n,month:r,total:a},...o}),outcome:({secret:e})=>st(e)}),ll=e=>[_({label:h.edit,subject:`${e.prefix}…`,fields:{name:k(h.name,{initial:e.name}),...sl(e)},run:({day:t,week:n,month:r,total:a,...o})=>i(tl,{id:e.id,quotas:{day:t,week:n,month:r,total:a},...o})}),_({label:e.enabled?h.disable:h.enable,subject:e.name,run:()=>i(tl,{id:e.id,enabled:!e.enabled})}),_({label:h.delete,danger:!0,subject:e.name,explain:I(`The key stops working for good. Its ledger entries stay.`,`密钥将永久失效，其流水记录会保留。`),run:()=>i(nl,{id:e.id})})];function ul({spend:e}){return G.jsx(te,{gap:6,miw:190,children:e.filter(({quota:e,period:t})=>e||t===`MONTH`).map(({period:e,spent:t,quota:n,usedUp:r,resetsAt:i})=>G.jsxs(`div`,{children:[G.jsxs(w,{size:`xs`,children:[c(rl,e),` `,D(t),` / `,D(n)||h.unlimited]}),n&&G.jsx(q,{size:`sm`,value:ot(t,n),color:r?`red`:void 0,"aria-label":c(rl,e)}),r&&G.jsx(w,{size:`xs`,c:`red.9`,children:i?I(`Used up until ${Z(i)}`,`已用完，${Z(i)} 重置`):I(`Used up`,`已用完`)})]},e))})}function dl({workspace:e}){let t=lc(e.id);return G.jsx(m,{title:I(`Keys and quotas`,`密钥与限额`),actions:[e.uses&&cl(e.id,t)],children:G.jsx(O,{query:dc,variables:{id:e.id},select:e=>e.customer?.apiKeys,empty:I(`No keys yet.`,`还没有密钥。`),columns:[[h.name,e=>G.jsx(F,{note:`${e.prefix}…`,children:e.name})],[I(`Holder`,`持有人`),e=>G.jsx(F,{note:uc(t,e.groupId),children:e.userId})],[h.status,e=>G.jsx(F,{note:e.expiresAt&&`${h.expires} ${Z(e.expiresAt)}`,children:G.jsx(N,{labels:il,value:ol(e)})})],[I(`Spend`,`消费`),e=>G.jsx(ul,{spend:e.spend})],[al,e=>f(e.allowedIps)||I(`Any`,`不限`)]],actions:e.uses?ll:void 0})})}var eu=t(`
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
`),tu=t(`
  mutation ChargeReverse($input: ChargeReverseInput!) {
    result: chargeReverse(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nu={CHARGE:I(`Charge`,`扣费`),WAIVER:I(`Waived`,`免单`),REVERSAL:I(`Reversal`,`冲正`),RECHARGE:I(`Top-up`,`充值`),GRANT:I(`Grant`,`赠送`),ADJUSTMENT:I(`Adjustment`,`调账`),REFUND:I(`Refund`,`退款`),SUBSCRIPTION:I(`Subscription`,`订阅`),TRANSFER_IN:I(`Transfer in`,`转入`),TRANSFER_OUT:I(`Transfer out`,`转出`)},ru=({id:e,name:t},n)=>v({label:I(`Reverse`,`冲正`),subject:`${t} · ${n}`,explain:I(`The charge goes back to where its money came from.`,`扣费将按原路退回。`),fields:{amount:T(y(h.amount,{hint:I(`Blank gives back all that is left of the charge.`,`留空则退回该笔扣费的全部剩余金额。`)}))},run:(t,r)=>i(tu,{customerId:e,ref:n,idempotencyKey:r,...t})});function iu({workspace:e}){let t=cc(e.id),n=lc(e.id),r=uo(),i=r.period(),a=r.choice(`type`,h.kind,nu),o=r.choice(`key`,h.key,t),s=r.choice(`group`,h.group,n),l=r.text(`ref`,h.ref),{from:u,to:d}=i,f=ne({mutationFn:()=>{let t={customer_id:e.id,from:u,to:d,type:a.value?.toLowerCase(),key_id:o.value,group_id:s.value,ref:l.value},n=new URLSearchParams(Object.entries(t).flatMap(([e,t])=>t?[[e,t]]:[]));return S(`/exports/ledger.csv?${n}`,`ledger-${e.id}-${u}-${d}.csv`)}});return G.jsxs(m,{title:I(`Entries`,`流水明细`),aside:G.jsx(p,{variant:`default`,leftSection:G.jsx(ao,{size:16}),loading:f.isPending,onClick:()=>f.mutate(),children:I(`Export CSV`,`导出 CSV`)}),children:[f.error&&G.jsx(tr,{error:f.error}),G.jsx(es,{filters:[i,a,o,s,l]}),G.jsx(O,{query:eu,select:e=>e.customer?.ledger,empty:I(`No entries match.`,`没有符合条件的流水。`),variables:{id:e.id,filter:{from:u,to:d,types:a.value&&[a.value],keyId:o.value,groupId:s.value,refs:l.value?[l.value]:void 0}},columns:[[h.time,e=>Z(e.createdAt),`whole`],[h.kind,e=>e.repair?I(`Balance repair`,`余额修复`):c(nu,e.type),`whole`],[I(`Description`,`说明`),e=>G.jsx(F,{note:e.ref,children:e.description})],[h.key,e=>(e.keyId||e.groupId)&&G.jsx(F,{note:uc(n,e.groupId),children:uc(t,e.keyId)})],[h.amount,e=>G.jsx(F,{note:e.grantId&&I(`Grant`,`赠送额度`),children:G.jsx(w,{span:!0,inherit:!0,c:ut(e.amount)>0n?`green.9`:void 0,children:D(e.amount)})}),`figure`],[I(`Cash after`,`现金结余`),e=>D(e.cashBalanceAfter),`figure`]],actions:e.operates?t=>[t.type===`CHARGE`&&!!t.ref&&ru(e,t.ref)]:void 0})]})}var au=t(`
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
`),ou=t(`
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
`),su=t(`
  mutation GroupCreate($input: GroupCreateInput!) {
    result: groupCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),cu=t(`
  mutation GroupUpdate($input: GroupUpdateInput!) {
    result: groupUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),lu=t(`
  mutation GroupSetLimits($input: GroupSetLimitsInput!) {
    result: groupSetLimits(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),uu=t(`
  mutation GroupMemberSet($input: GroupMemberSetInput!) {
    result: groupMemberSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),du=t(`
  mutation GroupMemberRemove($input: GroupMemberRemoveInput!) {
    result: groupMemberRemove(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ed={MEMBER:I(`Member`,`成员`),ADMIN:I(`Admin`,`管理员`)},Q={add:I(`Add member`,`添加成员`),change:I(`Change role`,`更改角色`),none:I(`No members.`,`暂无成员。`),remove:I(`Remove`,`移除`),role:I(`Role`,`角色`)},H={rpm:I(`Requests a minute`,`每分钟请求数`),tpm:I(`Tokens a minute`,`每分钟 Token 数`)};function td({workspace:e}){let[t,n]=W.useState(),r=_({label:I(`Create group`,`创建分组`),fields:{name:k(h.name)},run:t=>i(su,{customerId:e.id,...t})});return G.jsxs(G.Fragment,{children:[G.jsx(m,{title:I(`Groups`,`分组`),hint:I(`Choose a group to see its members.`,`选择分组可查看其成员。`),actions:[e.manages&&r],children:G.jsx(O,{query:au,variables:{id:e.id},select:e=>e.customer?.groups,empty:I(`No groups.`,`暂无分组。`),columns:[[h.name,e=>G.jsx(cr,{component:`button`,inherit:!0,"aria-expanded":t?.id===e.id,onClick:()=>n(e),children:e.name})],[h.status,e=>G.jsx(M,{on:e.enabled})],[H.rpm,e=>e.rateLimits.rpm.toLocaleString(dt),`figure`],[H.tpm,e=>e.rateLimits.tpm.toLocaleString(dt),`figure`]],actions:({id:t,name:n,enabled:r,rpm:a,tpm:o})=>[e.manages&&_({label:I(`Rename`,`重命名`),fields:{name:k(h.name,{initial:n})},run:e=>i(cu,{groupId:t,...e})}),e.manages&&_({label:r?h.disable:h.enable,subject:n,run:()=>i(cu,{groupId:t,enabled:!r})}),e.operates&&v({label:I(`Set rate limits`,`设置限流`),subject:n,explain:I(`A blank limit follows the tier.`,`留空则使用等级的默认值。`),fields:{rpm:T(ar(H.rpm,{initial:a})),tpm:T(ar(H.tpm,{initial:o}))},run:e=>i(lu,{groupId:t,...e})})]})}),t&&G.jsx(nd,{workspace:e,groupId:t.id,name:t.name},t.id)]})}function nd({workspace:e,groupId:t,name:n}){let r=s(ou,{id:t},e=>e.group?.members),a=e.uses?r.data?.find(e=>e.userId===X().userId):void 0,o=e.manages||a?.role===`ADMIN`,l=e=>b(Q.role,ed,{initial:e}),u=_({label:Q.add,subject:n,fields:{userId:k(h.userId,{hint:I(`A member of the workspace.`,`须为工作区成员。`)}),role:l()},run:e=>i(uu,{groupId:t,...e})});return G.jsx(m,{title:I(`Members of ${n}`,`${n} 的成员`),actions:[o&&u],children:G.jsx(lt,{query:r,children:e=>G.jsx(is,{rows:e,empty:Q.none,columns:[[h.userId,e=>e.userId],[Q.role,e=>c(ed,e.role)]],actions:({userId:e,role:r})=>[o&&_({label:Q.change,subject:e,fields:{role:l(r)},run:n=>i(uu,{groupId:t,userId:e,...n})}),(o||e===a?.userId)&&_({label:Q.remove,danger:!0,subject:`${n} · ${e}`,run:()=>i(du,{groupId:t,userId:e})})]})})})}var rd=t(`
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
`),id=t(`
  mutation MemberSet($input: MemberSetInput!) {
    result: memberSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ad=t(`
  mutation MemberRemove($input: MemberRemoveInput!) {
    result: memberRemove(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),od=t(`
  mutation CustomerConvert($input: CustomerConvertToOrganizationInput!) {
    result: customerConvertToOrganization(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),sd={...ed,OWNER:I(`Owner`,`所有者`)};function cd({workspace:e}){let t=e.id,n=e.kind===`ORGANIZATION`,r=t=>b(Q.role,e.owns?sd:ed,{initial:t}),a=_({label:Q.add,fields:{userId:k(h.userId,{hint:I(`Their id on your platform. They need no registration.`,`对方在平台上的 ID，无需注册。`)}),role:r()},run:e=>i(id,{customerId:t,...e})}),o=_({label:I(`Convert to organization`,`升级为组织`),explain:I(`An organization takes members and groups. This cannot be undone.`,`组织可以添加成员和分组。此操作无法撤销。`),fields:{name:k(h.name,{initial:e.name})},run:e=>i(od,{customerId:t,...e})});return G.jsxs(G.Fragment,{children:[G.jsx(m,{title:I(`Members`,`成员`),hint:n?void 0:I(`A personal workspace has one owner and no groups.`,`个人工作区只有一位所有者，没有分组。`),actions:[n?e.manages&&a:e.owns&&o],children:G.jsx(O,{query:rd,variables:{id:t},select:e=>e.customer?.members,empty:Q.none,columns:[[h.userId,e=>e.userId],[Q.role,e=>c(sd,e.role)],[I(`Joined`,`加入时间`),e=>Z(e.createdAt),`whole`]],actions:({userId:a,role:o})=>{let s=o===`OWNER`?e.owns:e.manages,c=e.uses&&a===X().userId;return n?[s&&_({label:Q.change,subject:a,fields:{role:r(o)},run:e=>i(id,{customerId:t,userId:a,...e})}),(s||c)&&_({label:c?I(`Leave`,`退出`):Q.remove,danger:!0,subject:a,explain:I(`This ends access to the workspace and its groups.`,`将失去对此工作区及其分组的访问权限。`),run:()=>i(ad,{customerId:t,userId:a})})]:[]}})}),n&&G.jsx(td,{workspace:e})]})}t(`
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
`);var ld=t(`
  mutation OrderCancel($input: OrderCancelInput!) {
    result: orderCancel(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ud=t(`
  mutation RefundRequest($input: RefundRequestInput!) {
    result: refundRequest(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),dd=t(`
  mutation OrderConfirmTransfer($input: OrderConfirmTransferInput!) {
    result: orderConfirmTransfer(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ef=t(`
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
`),tf=t(`
  mutation StrayPaymentReport($input: StrayPaymentReportInput!) {
    result: strayPaymentReport(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nf=e=>`${e.customerId} · ${D(e.amount)} · ${e.number}`,rf=()=>y(I(`Amount received`,`到账金额`),{decimals:2,hint:I(`Type it from the bank statement.`,`请按银行流水填写。`)}),af=()=>k(I(`Bank reference`,`银行流水号`),{hint:I(`Each can be used only once.`,`每个流水号只能使用一次。`)}),of=e=>e.status===`PENDING`&&_({label:I(`Cancel order`,`取消订单`),danger:!0,subject:nf(e),explain:I(`Do not cancel if the money has been sent.`,`如已付款，请勿取消。`),run:()=>i(ld,{number:e.number})});function sf(e){let t=ct(e.amount,e.refundedAmount);return[`PAID`,`REFUNDED`,`REFUND_FAILED`].includes(e.status)&&ut(t)>0n&&v({label:I(`Request refund`,`申请退款`),subject:nf(e),reasonHint:I(`An operator reads it before approving.`,`运营人员审核时会看到。`),fields:{amount:y(h.amount,{decimals:2,initial:t,hint:I(`At most ${D(t)}, and no more than the cash.`,`最多 ${D(t)}，且不超过现金余额。`)})},run:t=>i(ud,{orderNumber:e.number,...t})})}var cf=e=>_({label:I(`Report stray transfer`,`登记异常转账`),confirm:!0,explain:I(`For a bank transfer that came late, short or twice.`,`用于迟到、金额不符或重复的银行转账。`),fields:{orderNumber:k(h.order,{initial:e}),amount:rf(),bankReference:af()},run:e=>i(tf,e)}),lf=(e,t)=>[(t.manages||e.placedBy===X().userId)&&of(e),t.manages&&sf(e)];function uf(e){let t=e.provider===`BANK_TRANSFER`;return[J(`PAYOUT`)&&t&&e.status===`PENDING`&&_({label:I(`Confirm transfer`,`确认到账`),confirm:!0,subject:nf(e),explain:I(`The wallet is credited at once.`,`确认后立即入账。`),fields:{receivedAmount:rf(),bankReference:T(af())},run:t=>i(dd,{number:e.number,...t})}),J(`WALLET`,`PAYOUT`)&&!t&&[`PENDING`,`CANCELLED`].includes(e.status)&&_({label:I(`Ask the channel`,`向渠道查单`),subject:nf(e),explain:I(`If the channel says that it was paid, it is credited.`,`若渠道确认已支付，将自动入账。`),run:()=>i(ef,{number:e.number}),outcome:e=>e.order&&I(`The order is now: `,`订单当前状态：`)+c(sr,e.order.status)}),J(`WALLET`)&&sf(e),J(`PAYOUT`)&&t&&cf(e.number),J(`WALLET`)&&of(e)]}var df=t(`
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
`),ep=[[h.method,e=>G.jsx(F,{note:e.transactionId,children:L(e)})],[h.status,e=>G.jsx(N,{labels:sr,value:e.status})],[h.amount,e=>G.jsx(F,{note:ut(e.refundedAmount)>0n&&I(`${D(e.refundedAmount)} refunded`,`已退 ${D(e.refundedAmount)}`),children:D(e.amount)}),`figure`]];function tp({workspace:e}){let t=uo().choice(`status`,h.status,sr),n=e.area===`portal`;return G.jsxs(m,{title:I(`Top-ups`,`充值记录`),children:[G.jsx(es,{filters:[t]}),G.jsx(O,{query:df,variables:{id:e.id,status:t.value},select:e=>e.customer?.orders,empty:I(`No orders.`,`暂无订单。`),columns:[[h.order,t=>G.jsx(F,{note:Z(t.createdAt),children:n?G.jsx(on,{to:oc(e.id,`/orders/${t.number}`),children:t.number}):t.number})],...ep],actions:t=>n?lf(t,e):uf(t)})]})}var np=t(`
  mutation CustomerRename($input: CustomerRenameInput!) {
    result: customerRename(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rp=t(`
  mutation SetThreshold($input: WalletSetLowBalanceThresholdInput!) {
    result: walletSetLowBalanceThreshold(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ip=t(`
  mutation WalletTransfer($input: WalletTransferInput!) {
    result: walletTransfer(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ap=I(`Low-balance threshold`,`低余额提醒阈值`),op=({id:e,name:t,area:n})=>v({label:I(`Move all money`,`转出全部余额`),danger:!0,subject:t,explain:I(`All cash and every unexpired grant go to the other wallet.`,`全部现金和未过期的赠送额度将转入另一个钱包。`),fields:{toCustomerId:k(I(`ID of the receiving workspace`,`接收方工作区 ID`),{hint:n===`portal`?I(`You must own it too.`,`你也必须是它的所有者。`):void 0})},run:(t,n)=>i(ip,{fromCustomerId:e,idempotencyKey:n,...t})});function sp({workspace:e}){let{id:t,wallet:n,rateLimits:r}=e,a=[_({label:I(`Set low-balance threshold`,`设置低余额提醒`),explain:I(`Your platform is told each time that what is available falls below it.`,`每当可用额度低于此值，都会通知所在平台。`),fields:{threshold:T(y(ap,{initial:n.lowBalanceThreshold,hint:I(`Blank turns it off.`,`留空则关闭提醒。`)}))},run:e=>i(rp,{customerId:t,...e})}),_({label:I(`Rename`,`重命名`),fields:{name:k(h.name,{initial:e.name})},run:e=>i(np,{customerId:t,...e})})];return G.jsx(m,{title:I(`Details`,`基本信息`),actions:e.manages?a:[],children:G.jsx(de,{facts:[[`ID`,t],[h.name,e.name],[h.kind,c(re,e.kind)],[h.tier,c(ce,e.tier)],[H.rpm,r.rpm.toLocaleString(dt)],[H.tpm,r.tpm.toLocaleString(dt)],[I(`Throttled`,`限速`),e.throttled&&I(`Rate limits are halved`,`限流值已减半`)],[I(`Grace until`,`宽限期截止`),Z(n.graceUntil)],[ap,D(n.lowBalanceThreshold)||I(`Off`,`未开启`)],[h.created,Z(e.createdAt)],[I(`Time zone`,`时区`),X().timeZone]]})})}var cp=W.lazy(()=>rt(()=>import(`./SpendChart-Vflg3CfG.js`),__vite__mapDeps([0,1,2]))),lp=t(`
  query Spend($id: ID!, $from: Date!, $to: Date!) {
    customer(id: $id) {
      spend(from: $from, to: $to, byKey: true) {
        day
        keyId
        amount
      }
    }
  }
`),up=[7,30,90].map(e=>({value:String(e),label:I(`${e} days`,`${e} 天`)}));function dp({workspace:{id:e}}){let[t,n]=W.useState(30),r=ie(),i=$(r,1-t),o=a(lp,{id:e,from:i,to:r}),s=cc(e);return G.jsx(m,{title:I(`Spend by day and key`,`每日消费（按密钥）`),aside:G.jsx(ta,{size:`xs`,"aria-label":I(`Period`,`时间范围`),data:up,value:String(t),onChange:e=>n(Number(e))}),children:G.jsx(lt,{query:o,children:({customer:e})=>e?.spend.length?G.jsx(W.Suspense,{fallback:G.jsx(j,{}),children:G.jsx(cp,{spend:e.spend,keyNames:s,days:Array.from({length:t},(e,t)=>$(i,t))})}):G.jsx(nn,{children:I(`Nothing was spent in this period.`,`这段时间没有消费。`)})})})}var em=t(`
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
`),tm=()=>s(em,{},e=>e.catalog),nm=({credit:e,periodDays:t})=>I(`${D(e)} for each ${t}-day period`,`每 ${t} 天 ${D(e)}`),rm=t(`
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
`),im=t(`
  mutation SubscriptionStart($input: SubscriptionStartInput!) {
    result: subscriptionStart(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),am=t(`
  mutation SubscriptionCancel($input: SubscriptionCancelInput!) {
    result: subscriptionCancel(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),om={LIVE:I(`Renewing`,`续订中`),CANCELLED:I(`Cancelled`,`已取消`),ENDED:I(`Ended`,`已结束`)},sm=I(`Plan`,`套餐`),cm=I(`Gives`,`额度`);function lm({workspace:e}){let t=tm(),n=e=>t.data?.find(t=>t.code===e)?.name??e;return G.jsxs(G.Fragment,{children:[G.jsx(m,{title:I(`Current and past subscriptions`,`订阅记录`),children:G.jsx(O,{query:rm,variables:{id:e.id},select:e=>e.customer?.subscriptions,empty:I(`No subscriptions.`,`暂无订阅。`),columns:[[sm,e=>n(e.productCode)],[h.status,e=>G.jsx(F,{note:e.endReason,children:G.jsx(N,{labels:om,value:e.status})})],[cm,nm],[I(`Paid until`,`本期截止`),e=>Z(e.periodEnd),`whole`],[h.price,e=>D(e.price),`figure`]],actions:t=>[e.manages&&t.status===`LIVE`&&v({label:I(`Stop renewing`,`取消续订`),danger:!0,subject:n(t.productCode),explain:I(`This period's grant still runs to its end.`,`本期额度仍可使用至到期。`),run:({reason:e})=>i(am,{id:t.id,reason:e})})]})}),G.jsx(m,{title:I(`Plans on offer`,`可订阅的套餐`),children:G.jsx(lt,{query:t,children:t=>G.jsx(is,{rows:t.filter(e=>e.plan),empty:I(`No plans are on offer.`,`暂无可订阅的套餐。`),columns:[[sm,e=>e.name],[cm,e=>e.plan&&nm(e.plan)],[h.price,e=>D(e.price),`figure`]],actions:t=>[e.manages&&_({label:I(`Subscribe`,`订阅`),subject:t.name,explain:I(`${D(t.price)} is taken from cash now, and again for each period.`,`将立即从现金余额扣除 ${D(t.price)}，此后每期自动续扣。`),run:()=>i(im,{customerId:e.id,productCode:t.code})})]})})})]})}export{es as C,oo as D,so as E,q as O,O as S,co as T,ic as _,sp as a,ec as b,ep as c,uf as d,cd as f,oc as g,uc as h,dp as i,lf as l,dl as m,nm as n,op as o,iu as p,tm as r,tp as s,lm as t,cf as u,ac as v,uo as w,is as x,us as y};