import{$t as ie,A,B,Bt as dn,C as i,Cn as a,Ct as o,D as s,Dt as R,F,G,H,Ht as ee,I,J as p,K as m,L,Lt as te,M as ne,N,O as re,On as e,Ot as t,P as ae,Pt as oe,Qt as se,R as ce,S as le,T,Tn as n,Tt as ue,V as de,Vt as on,W,X as ir,Xt as r,Y,Z,Zt as tr,_,an,at,b,bn as ot,c,ct,d as nr,dt,en,et,f,ft as D,g as ut,gt as tn,h,ht as M,i as U,it,j,jt as rn,k,l as un,lt,m as g,mn as sn,mt as cn,n as ln,nn,nt,o as P,p as l,pt as er,q,rt,st,t as rr,tt,u,v,vn as z,w,wn as V,x,xn as ar,xt as or,y,yt as sr,z as cr,zt as lr}from"./index-QUCeAyWD.js";import{C,D as ur,E as dr,O as ei,S,T as ti,_ as ni,a as ri,b as ii,c as ai,d as oi,f as si,i as ci,m as li,n as ui,o as di,p as ea,s as ta,t as na,u as ra,v as ia,w as K,x as aa,y as oa}from"./Subscriptions-YVDh18BL.js";function E(e){return typeof e==`object`&&e?`base`in e?e.base:void 0:e}var sa={container:`m_925c2d2c`,root:`m_2415a157`},J=ot(),ca=e(n(),1);function la({spacing:e,verticalSpacing:t,cols:n,selector:r}){let i=an(),a=t===void 0?e:t,o=ar({"--sg-spacing-x":z(E(e)),"--sg-spacing-y":z(E(a)),"--sg-cols":E(n)?.toString()}),s=V(i.breakpoints).reduce((t,r)=>(t[r]||(t[r]={}),typeof e==`object`&&e[r]!==void 0&&(t[r][`--sg-spacing-x`]=z(e[r])),typeof a==`object`&&a[r]!==void 0&&(t[r][`--sg-spacing-y`]=z(a[r])),typeof n==`object`&&n[r]!==void 0&&(t[r][`--sg-cols`]=n[r]),t),{}),R=sn(V(s),i.breakpoints).filter(e=>V(s[e.value]).length>0).map(e=>({query:`(min-width: ${i.breakpoints[e.value]})`,styles:s[e.value]}));return J.jsx(ie,{styles:o,media:R,selector:r})}function ua(e){return typeof e==`object`&&e?V(e):[]}function da({spacing:e,verticalSpacing:t,cols:n}){return Array.from(new Set([...ua(e),...ua(t),...ua(n)])).sort((e,t)=>a(e)-a(t))}function eo({spacing:e,verticalSpacing:t,cols:n,selector:r}){let i=t===void 0?e:t,a=ar({"--sg-spacing-x":z(E(e)),"--sg-spacing-y":z(E(i)),"--sg-cols":E(n)?.toString()}),o=da({spacing:e,verticalSpacing:t,cols:n}),s=o.reduce((t,r)=>(t[r]||(t[r]={}),typeof e==`object`&&e[r]!==void 0&&(t[r][`--sg-spacing-x`]=z(e[r])),typeof i==`object`&&i[r]!==void 0&&(t[r][`--sg-spacing-y`]=z(i[r])),typeof n==`object`&&n[r]!==void 0&&(t[r][`--sg-cols`]=n[r]),t),{}),R=o.map(e=>({query:`simple-grid (min-width: ${e})`,styles:s[e]}));return J.jsx(ie,{styles:a,container:R,selector:r})}var to={cols:1,spacing:`md`,type:`media`},d=r((e,t)=>{let n=en(`SimpleGrid`,to,e),{classNames:r,className:i,style:a,styles:o,unstyled:s,vars:R,cols:F,verticalSpacing:G,spacing:H,type:ee,attributes:I,...p}=n,m=nn({name:`SimpleGrid`,classes:sa,props:n,className:i,style:a,classNames:r,styles:o,unstyled:s,attributes:I,vars:R}),L=se();return ee===`container`?J.jsxs(J.Fragment,{children:[J.jsx(eo,{...n,selector:`.${L}`}),J.jsx(`div`,{...m(`container`),children:J.jsx(tr,{ref:t,...m(`root`,{className:L}),...p})})]}):J.jsxs(J.Fragment,{children:[J.jsx(la,{...n,selector:`.${L}`}),J.jsx(tr,{ref:t,...m(`root`,{className:L}),...p})]})});d.classes=sa,d.displayName=`@mantine/core/SimpleGrid`;var no=q(`outline`,`arrow-back-up`,`ArrowBackUp`,[[`path`,{d:`M9 14l-4 -4l4 -4`,key:`svg-0`}],[`path`,{d:`M5 10h11a4 4 0 1 1 0 8h-1`,key:`svg-1`}]]),ro=q(`outline`,`building-store`,`BuildingStore`,[[`path`,{d:`M3 21l18 0`,key:`svg-0`}],[`path`,{d:`M3 7v1a3 3 0 0 0 6 0v-1m0 1a3 3 0 0 0 6 0v-1m0 1a3 3 0 0 0 6 0v-1h-18l2 -4h14l2 4`,key:`svg-1`}],[`path`,{d:`M5 21l0 -10.15`,key:`svg-2`}],[`path`,{d:`M19 21l0 -10.15`,key:`svg-3`}],[`path`,{d:`M9 21v-4a2 2 0 0 1 2 -2h2a2 2 0 0 1 2 2v4`,key:`svg-4`}]]),io=q(`outline`,`circle-dashed`,`CircleDashed`,[[`path`,{d:`M8.56 3.69a9 9 0 0 0 -2.92 1.95`,key:`svg-0`}],[`path`,{d:`M3.69 8.56a9 9 0 0 0 -.69 3.44`,key:`svg-1`}],[`path`,{d:`M3.69 15.44a9 9 0 0 0 1.95 2.92`,key:`svg-2`}],[`path`,{d:`M8.56 20.31a9 9 0 0 0 3.44 .69`,key:`svg-3`}],[`path`,{d:`M15.44 20.31a9 9 0 0 0 2.92 -1.95`,key:`svg-4`}],[`path`,{d:`M20.31 15.44a9 9 0 0 0 .69 -3.44`,key:`svg-5`}],[`path`,{d:`M20.31 8.56a9 9 0 0 0 -1.95 -2.92`,key:`svg-6`}],[`path`,{d:`M15.44 3.69a9 9 0 0 0 -3.44 -.69`,key:`svg-7`}]]),ao=q(`outline`,`coins`,`Coins`,[[`path`,{d:`M9 14c0 1.657 2.686 3 6 3s6 -1.343 6 -3s-2.686 -3 -6 -3s-6 1.343 -6 3`,key:`svg-0`}],[`path`,{d:`M9 14v4c0 1.656 2.686 3 6 3s6 -1.344 6 -3v-4`,key:`svg-1`}],[`path`,{d:`M3 6c0 1.072 1.144 2.062 3 2.598s4.144 .536 6 0c1.856 -.536 3 -1.526 3 -2.598c0 -1.072 -1.144 -2.062 -3 -2.598s-4.144 -.536 -6 0c-1.856 .536 -3 1.526 -3 2.598`,key:`svg-2`}],[`path`,{d:`M3 6v10c0 .888 .772 1.45 2 2`,key:`svg-3`}],[`path`,{d:`M3 11c0 .888 .772 1.45 2 2`,key:`svg-4`}]]),oo=q(`outline`,`credit-card`,`CreditCard`,[[`path`,{d:`M3 8a3 3 0 0 1 3 -3h12a3 3 0 0 1 3 3v8a3 3 0 0 1 -3 3h-12a3 3 0 0 1 -3 -3l0 -8`,key:`svg-0`}],[`path`,{d:`M3 10l18 0`,key:`svg-1`}],[`path`,{d:`M7 15l.01 0`,key:`svg-2`}],[`path`,{d:`M11 15l2 0`,key:`svg-3`}]]),so=q(`outline`,`help-hexagon`,`HelpHexagon`,[[`path`,{d:`M19.875 6.27c.7 .398 1.13 1.143 1.125 1.948v7.284c0 .809 -.443 1.555 -1.158 1.948l-6.75 4.27a2.269 2.269 0 0 1 -2.184 0l-6.75 -4.27a2.225 2.225 0 0 1 -1.158 -1.948v-7.285c0 -.809 .443 -1.554 1.158 -1.947l6.75 -3.98a2.33 2.33 0 0 1 2.25 0l6.75 3.98h-.033`,key:`svg-0`}],[`path`,{d:`M12 16v.01`,key:`svg-1`}],[`path`,{d:`M12 13a2 2 0 0 0 .914 -3.782a1.98 1.98 0 0 0 -2.414 .483`,key:`svg-2`}]]),co=q(`outline`,`history`,`History`,[[`path`,{d:`M12 8l0 4l2 2`,key:`svg-0`}],[`path`,{d:`M3.05 11a9 9 0 1 1 .5 4m-.5 5v-5h5`,key:`svg-1`}]]),lo=q(`outline`,`package`,`Package`,[[`path`,{d:`M12 3l8 4.5l0 9l-8 4.5l-8 -4.5l0 -9l8 -4.5`,key:`svg-0`}],[`path`,{d:`M12 12l8 -4.5`,key:`svg-1`}],[`path`,{d:`M12 12l0 9`,key:`svg-2`}],[`path`,{d:`M12 12l-8 -4.5`,key:`svg-3`}],[`path`,{d:`M16 5.25l-8 4.5`,key:`svg-4`}]]),uo=q(`outline`,`scale`,`Scale`,[[`path`,{d:`M7 20l10 0`,key:`svg-0`}],[`path`,{d:`M6 6l6 -1l6 1`,key:`svg-1`}],[`path`,{d:`M12 3l0 17`,key:`svg-2`}],[`path`,{d:`M9 12l-3 -6l-3 6a3 3 0 0 0 6 0`,key:`svg-3`}],[`path`,{d:`M21 12l-3 -6l-3 6a3 3 0 0 0 6 0`,key:`svg-4`}]]),es=q(`outline`,`user-shield`,`UserShield`,[[`path`,{d:`M6 21v-2a4 4 0 0 1 4 -4h2`,key:`svg-0`}],[`path`,{d:`M22 16c0 4 -2.5 6 -3.5 6s-3.5 -2 -3.5 -6c1 0 2.5 -.5 3.5 -1.5c1 1 2.5 1.5 3.5 1.5`,key:`svg-1`}],[`path`,{d:`M8 7a4 4 0 1 0 8 0a4 4 0 0 0 -8 0`,key:`svg-2`}]]),ts=q(`outline`,`wallet`,`Wallet`,[[`path`,{d:`M17 8v-3a1 1 0 0 0 -1 -1h-10a2 2 0 0 0 0 4h12a1 1 0 0 1 1 1v3m0 4v3a1 1 0 0 1 -1 1h-12a2 2 0 0 1 -2 -2v-12`,key:`svg-0`}],[`path`,{d:`M20 12v4h-4a2 2 0 0 1 0 -4h4`,key:`svg-1`}]]),ns=q(`outline`,`webhook`,`Webhook`,[[`path`,{d:`M4.876 13.61a4 4 0 1 0 6.124 3.39h6`,key:`svg-0`}],[`path`,{d:`M15.066 20.502a4 4 0 1 0 1.934 -7.502c-.706 0 -1.424 .179 -2 .5l-3 -5.5`,key:`svg-1`}],[`path`,{d:`M16 8a4 4 0 1 0 -8 0c0 1.506 .77 2.818 2 3.5l-3 5.5`,key:`svg-2`}]]),rs=q(`filled`,`circle-check-filled`,`CircleCheckFilled`,[[`path`,{d:`M17 3.34a10 10 0 1 1 -14.995 8.984l-.005 -.324l.005 -.324a10 10 0 0 1 14.995 -8.336zm-1.293 5.953a1 1 0 0 0 -1.32 -.083l-.094 .083l-3.293 3.292l-1.293 -1.292l-.094 -.083a1 1 0 0 0 -1.403 1.403l.083 .094l2 2l.094 .083a1 1 0 0 0 1.226 0l.094 -.083l4 -4l.083 -.094a1 1 0 0 0 -.083 -1.32z`,key:`svg-0`}]]),is=e=>`/console/customers/${encodeURIComponent(e)}`,X=({customerId:e})=>e&&(p(`READ`)?J.jsx(l,{to:is(e),children:e}):e),as=t(`
  query AuditLog($customerId: ID, $operator: ID, $action: String, $subject: String, $after: String) {
    auditLog(customerId: $customerId, operator: $operator, action: $action, subject: $subject, after: $after) {
      nodes {
        action
        caller
        operator
        customerId
        subject
        reason
        details {
          key
          value
        }
        createdAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),os={USER:D(`User`,`用户`),OPS:D(`Operations service`,`运营服务`),SYSTEM:D(`System`,`系统`)};function ss({customerId:e}){let t=K(),n=t.text(`customer`,m.customerId),r=t.text(`operator`,D(`Operator`,`操作人`)),i=t.text(`action`,D(`Action`,`操作`)),a=t.text(`subject`,D(`Subject`,`对象`));return J.jsxs(g,{title:D(`Who did what, and why`,`操作记录`),children:[J.jsx(C,{filters:[...e?[]:[n],r,i,a]}),J.jsx(S,{query:as,variables:{customerId:e??n.value,operator:r.value,action:i.value,subject:a.value},select:e=>e.auditLog,empty:D(`No entries match.`,`没有符合条件的记录。`),columns:[[m.time,e=>Z(e.createdAt),`whole`],[D(`Operator`,`操作人`),e=>J.jsx(f,{note:F(os,e.caller),children:e.operator}),`whole`],[D(`Action`,`操作`),e=>J.jsx(f,{note:e.subject,children:e.action})],[m.customer,X],[m.reason,e=>J.jsx(f,{note:e.details.map(({key:e,value:t})=>`${e}: ${t}`).join(` · `),children:e.reason})]]})]})}var cs=t(`
  mutation ChannelCreate($input: PaymentChannelCreateInput!) {
    result: paymentChannelCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ls=t(`
  mutation ChannelUpdate($input: PaymentChannelUpdateInput!) {
    result: paymentChannelUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),us=t(`
  mutation ChannelProbe($input: PaymentChannelInput!) {
    result: paymentChannelProbe(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ds=t(`
  mutation ChannelEnable($input: PaymentChannelInput!) {
    result: paymentChannelEnable(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ec=t(`
  mutation ChannelRelease($input: PaymentChannelInput!) {
    result: paymentChannelRelease(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),tc=t(`
  mutation ChannelUnrelease($input: PaymentChannelInput!) {
    result: paymentChannelUnrelease(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nc=t(`
  mutation ChannelDisable($input: PaymentChannelInput!) {
    result: paymentChannelDisable(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rc=t(`
  mutation ChannelDelete($input: PaymentChannelInput!) {
    result: paymentChannelDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),O={gatewayUrl:D(`Gateway address`,`网关地址`),notifyUrl:D(`Callback address`,`回调地址`),returnUrl:D(`Return address`,`返回地址`)},ic=D(`Any change means that the channel must be probed again.`,`任何修改后都需要重新探测。`),ac=e=>({holder:k(D(`Account holder`,`户名`),{initial:e?.holder}),number:k(D(`Account number`,`账号`),{initial:e?.number}),bank:k(D(`Bank`,`开户行`),{initial:e?.bank}),branch:k(D(`Branch`,`支行`),{initial:e?.branch})});t(`
  fragment Channel on PaymentChannel {
    id
    provider
    mode
    credentialsReady
    probePassed
    enabled
    released
    stage
    credentials {
      name
      isSet
      value
    }
    gatewayUrl
    notifyUrl
    returnUrl
    bankAccount {
      holder
      number
      bank
      branch
    }
    lastProbeAt
    lastProbeFailure
  }
`);var oc=t(`
  query Channels {
    paymentChannels {
      ...Channel
    }
  }
`),sc=t(`
  query CredentialFields($provider: PaymentProvider!) {
    credentialFields(provider: $provider) {
      name
      secret
      optional
      help
    }
  }
`),cc={DRAFT:D(`Draft`,`草稿`),UNPROBED:D(`Needs a probe`,`待探测`),READY:D(`Ready`,`可启用`),PREVIEW:D(`Staff preview`,`员工预览`),RELEASED:D(`Open to customers`,`已对客户开放`)},lc=[[`credentialsReady`,D(`Credentials ready`,`凭据就绪`)],[`probePassed`,D(`Probe passed`,`探测通过`)],[`enabled`,D(`Enabled`,`已启用`)],[`released`,D(`Released`,`已发布`)]];function uc({channel:e}){let t=R(sc,{provider:e.provider}),{bankAccount:n}=e;return J.jsxs(g,{title:L(e),aside:J.jsx(N,{labels:cc,value:e.stage}),children:[J.jsx(d,{cols:{base:2,md:4},spacing:`xs`,children:lc.map(([t,n])=>J.jsxs(ee,{gap:6,wrap:`nowrap`,c:e[t]?`green.9`:`dimmed`,children:[e[t]?J.jsx(rs,{size:20,role:`img`,"aria-label":D(`Yes`,`是`)}):J.jsx(io,{size:20,role:`img`,"aria-label":D(`No`,`否`)}),J.jsx(dn,{size:`sm`,children:n})]},t))}),e.lastProbeFailure&&J.jsx(on,{color:`red`,title:D(`The last probe failed`,`上次探测失败`),children:e.lastProbeFailure}),J.jsx(c,{facts:[[D(`Receiving account`,`收款账户`),n&&[n.holder,n.number,n.bank,n.branch].join(` · `)],...e.credentials.map(({name:e,isSet:t,value:n})=>[e,t&&(n?.slice(0,80)??`••••••••`)]),[O.gatewayUrl,e.gatewayUrl],[O.notifyUrl,e.notifyUrl],[O.returnUrl,e.returnUrl],[D(`Last probe`,`上次探测`),Z(e.lastProbeAt)]]}),p(`CONFIG`)&&J.jsx(U,{query:t,children:({credentialFields:t})=>J.jsx(ut,{quiet:!0,actions:function(e,t){let{id:n,enabled:r,released:i}=e,a=L(e),s=e.provider===`BANK_TRANSFER`,R=!s&&e.mode===`LIVE`,F=e.credentialsReady&&e.probePassed,G=(e,t,r,i=!1)=>_({label:t,subject:a,explain:r,danger:i,run:()=>o(e,{id:n})});return[s&&_({label:m.edit,subject:a,confirm:!0,fields:ac(e.bankAccount),run:e=>o(ls,{id:n,bankAccount:e})}),R&&function(e,t){let n=t=>e.credentials.find(e=>e.name===t),r=t.map(({name:e,secret:t,optional:r,help:i})=>{let a=t&&n(e)?.isSet,o=k(e,{lines:2,initial:n(e)?.value,hint:a?`${i} ${D(`Blank keeps the stored secret.`,`留空则保留已存的密钥。`)}`:i});return[e,a||r?T(o):o]});return _({label:D(`Set credentials`,`填写凭据`),subject:L(e),explain:ic,fields:Object.fromEntries(r),run:r=>o(ls,{id:e.id,credentials:t.filter(({name:e,secret:t})=>r[e]||!t&&n(e)?.isSet).map(({name:e})=>({name:e,value:r[e]??``}))})})}(e,t),R&&function(e){let t=t=>T(k(O[t],{initial:e[t],hint:D(`Blank means the usual one.`,`留空则使用默认地址。`)}));return _({label:D(`Set addresses`,`设置地址`),subject:L(e),explain:ic,fields:{gatewayUrl:t(`gatewayUrl`),notifyUrl:t(`notifyUrl`),returnUrl:t(`returnUrl`)},run:({gatewayUrl:t,notifyUrl:n,returnUrl:r})=>o(ls,{id:e.id,gatewayUrl:t??``,notifyUrl:n??``,returnUrl:r??``})})}(e),R&&e.credentialsReady&&G(us,D(`Probe`,`探测`),D(`Tries the credentials at the provider. No money moves.`,`向支付机构验证凭据，不会发生资金变动。`)),!r&&F&&G(ds,m.enable,D(`Staff can then use it, and the provider's other mode is disabled.`,`启用后仅员工可用，同一支付机构的另一模式将被停用。`)),r&&!i&&F&&G(ec,D(`Release`,`发布`),D(`Every customer can then use it.`,`发布后所有客户均可使用。`)),i&&G(tc,D(`Back to preview`,`撤回预览`),D(`Only staff can then use it.`,`撤回后仅员工可用。`)),r&&G(nc,m.disable,D(`New orders stop. Open ones can still be paid.`,`不再接受新订单，已有订单仍可支付。`),!0),!r&&G(rc,m.delete,D(`The channel and its credentials are deleted for good.`,`渠道及其凭据将被永久删除。`),!0)]}(e,t)})})]})}var dc=t(`
  mutation WalletAdjust($input: WalletAdjustInput!) {
    result: walletAdjust(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),el=t(`
  mutation WalletSetCreditLimit($input: WalletSetCreditLimitInput!) {
    result: walletSetCreditLimit(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),tl=t(`
  mutation WalletSetGrace($input: WalletSetGraceInput!) {
    result: walletSetGrace(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nl=t(`
  mutation CustomerSetTier($input: CustomerSetTierInput!) {
    result: customerSetTier(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rl=t(`
  mutation CustomerSetThrottled($input: CustomerSetThrottledInput!) {
    result: customerSetThrottled(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),il=t(`
  mutation CustomerSetStatus($input: CustomerSetStatusInput!) {
    result: customerSetStatus(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),al=t(`
  query Customers($search: String, $state: AdmissionState, $tier: Tier, $after: String) {
    customers(search: $search, state: $state, tier: $tier, after: $after) {
      nodes {
        id
        name
        kind
        tier
        wallet {
          state
          cashBalance
          available
        }
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),ol=t(`
  query ExistingCustomer($id: ID!) {
    customer(id: $id) {
      name
    }
  }
`),sl=t(`
  mutation CustomerPut($input: CustomerPutInput!) {
    result: customerPut(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),cl=t(`
  query Orders($search: String, $status: OrderStatus, $provider: PaymentProvider, $after: String) {
    orders(search: $search, status: $status, provider: $provider, after: $after) {
      nodes {
        ...OrderRow
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),ll=t(`
  query Overview($from: Date!, $to: Date!) {
    overview(from: $from, to: $to) {
      paidIn
      refunded
      charged
      granted
      customersByState {
        state
        customers
      }
      openStrayPayments
      openRefunds
      pendingTransfers
      failedWebhooks
      reconciliationGaps
    }
  }
`),ul=[[`pendingTransfers`,D(`Bank transfers to confirm`,`待确认的银行转账`),`/console/orders?status=PENDING&provider=BANK_TRANSFER`],[`openRefunds`,D(`Open refunds`,`未完成的退款`),`/console/refunds`],[`openStrayPayments`,D(`Stray payments to resolve`,`待处理的异常款项`),`/console/stray-payments?status=OPEN`],[`failedWebhooks`,D(`Failed webhook deliveries`,`投递失败的 Webhook`),`/console/webhooks?status=FAILED`],[`reconciliationGaps`,D(`Reconciliation gaps`,`对账差异`),`/console/reconciliation`]];function dl({to:e,label:t,count:n,color:r}){let i=n?r:`gray`;return J.jsx(oe,{component:er,href:e,label:t,px:`xs`,rightSection:J.jsx(te,{variant:`light`,size:`lg`,color:i,c:`${i}.9`,children:n})})}var eu=t(`
  query PriceVersion($version: Int) {
    priceVersion(version: $version) {
      version
      rules {
        model
        meter
        unitSize
        unitPrice
        priority
      }
    }
  }
`),tu=t(`
  query PriceVersions($after: String) {
    priceVersions(after: $after) {
      nodes {
        version
        note
        publishedBy
        createdAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),nu=t(`
  mutation PriceVersionPublish($input: PriceVersionPublishInput!) {
    result: priceVersionPublish(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ru=e=>[e.model,e.meter,e.unitSize,st(e.unitPrice),e.priority].join(/[,，]/.test(e.model+e.meter)?`	`:`, `),iu=e=>D(`Version ${e}`,`版本 ${e}`),au=t(`
  query Products($after: String) {
    products(after: $after) {
      nodes {
        code
        name
        price
        plan {
          periodDays
          credit
        }
        prices(first: 3) {
          nodes {
            price
            effectiveFrom
            effectiveTo
          }
        }
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),ou=t(`
  mutation ProductSet($input: ProductSetInput!) {
    result: productSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),su=t(`
  mutation ProductSetPrice($input: ProductSetPriceInput!) {
    result: productSetPrice(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),cu=e=>({name:k(m.name,{initial:e?.name}),periodDays:T(x(D(`Days in a period`,`每期天数`),{least:1,initial:e?.plan?.periodDays,hint:D(`Only for a plan that can be subscribed to.`,`仅订阅套餐需要填写。`)})),credit:T(y(D(`Credit for each period`,`每期额度`),{initial:e?.plan?.credit}))});async function lu({code:e,name:t,periodDays:n,credit:r}){let i=n&&r?{periodDays:n,credit:r}:null;if(!i&&(n||r))throw new or(`INVALID_INPUT`,D(`A plan needs both its days and its credit.`,`套餐须同时填写每期天数和每期额度。`),[r?`periodDays`:`credit`]);return o(ou,{code:e,name:t,plan:i})}var uu=e=>[_({label:D(`Set price`,`设置价格`),subject:e.name,confirm:!0,explain:D(`A blank price takes it off sale.`,`价格留空则下架。`),fields:{price:T(y(m.price,{decimals:2,initial:e.price})),effectiveFrom:T(i(D(`Starts`,`生效时间`),{hint:D(`Blank means now.`,`留空则立即生效。`)}))},run:t=>o(su,{code:e.code,...t})}),_({label:m.edit,subject:e.code,explain:D(`Running subscriptions keep their terms.`,`进行中的订阅不受影响。`),fields:cu(e),run:t=>lu({code:e.code,...t})})],du=t(`
  query Reconciliations($after: String) {
    reconciliations(after: $after) {
      nodes {
        id
        customerId
        requestedBy
        checked
        gapCount
        createdAt
        finishedAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),ed=t(`
  query ReconciliationCursors($after: String) {
    reconciliations(first: 100, after: $after) {
      edges {
        cursor
        node {
          id
        }
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),td=t(`
  query ReconciliationGaps($runsAfter: String, $after: String) {
    reconciliations(first: 5, after: $runsAfter) {
      nodes {
        id
        gaps(after: $after) {
          nodes {
            customerId
            kind
            subject
            cached
            ledger
          }
          pageInfo {
            ...Paging
          }
        }
      }
    }
  }
`),nd=t(`
  mutation ReconciliationStart($input: ReconciliationStartInput!) {
    result: reconciliationStart(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rd=t(`
  mutation WalletRepair($input: WalletRepairInput!) {
    result: walletRepair(input: $input) {
      repaired
      userErrors {
        ...Refusal
      }
    }
  }
`),id={CASH:D(`Cash`,`现金`),GRANT:D(`Grant`,`赠送额度`),KEY_DAY:D(`A key's day`,`密钥日消费`),KEY_WEEK:D(`A key's week`,`密钥周消费`),KEY_MONTH:D(`A key's month`,`密钥月消费`),KEY_TOTAL:D(`A key's total`,`密钥总消费`)};async function ad(e){let t=null;for(let n=!0;n;){let{reconciliations:r}=await ue(ed,{after:t});for(let{cursor:n,node:i}of r.edges){if(i.id===e)return t;t=n}n=r.pageInfo.hasNextPage}return t}function od({id:e,createdAt:t}){let n=rn({queryKey:[`cursor before run`,e],queryFn:()=>ad(e)});return J.jsx(g,{title:D(`Gaps found at ${Z(t)}`,`${Z(t)} 发现的差异`),children:J.jsx(U,{query:n,children:t=>J.jsx(S,{query:td,variables:{runsAfter:t},select:t=>t.reconciliations.nodes.find(t=>t.id===e)?.gaps,empty:D(`No gaps.`,`没有差异。`),columns:[[m.customer,X],[m.kind,e=>J.jsx(f,{note:e.subject,children:F(id,e.kind)})],[D(`Cached`,`缓存值`),e=>Y(e.cached),`figure`],[D(`Ledger`,`流水合计`),e=>Y(e.ledger),`figure`]],actions:({customerId:e,kind:t,cached:n,ledger:r})=>[p(`WALLET`)&&t===`CASH`&&v({label:D(`Repair`,`修复`),subject:`${e} · ${Y(ct(r,n))}`,explain:D(`The cached cash is pulled back to the ledger's sum.`,`将缓存的现金余额校正为流水合计。`),run:({reason:t},i)=>o(rd,{customerId:e,marker:i,reason:t,amount:ct(r,n)}),outcome:({repaired:e})=>!e&&D(`There was nothing left to repair.`,`已无需修复。`)})]})})})}var sd=t(`
  query Refunds($status: RefundStatus, $after: String) {
    refunds(status: $status, after: $after) {
      nodes {
        number
        orderNumber
        customerId
        amount
        status
        reason
        requestedBy
        detail
        createdAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),cd=t(`
  mutation RefundApprove($input: RefundApproveInput!) {
    result: refundApprove(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ld=t(`
  mutation RefundReject($input: RefundRejectInput!) {
    result: refundReject(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ud=t(`
  mutation RefundSettle($input: RefundSettleInput!) {
    result: refundSettle(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);function dd({number:e,customerId:t,amount:n,status:r}){let i=`${t} · ${Y(n)} · ${e}`,a=(t,n,a)=>p(`PAYOUT`)&&(r===`PROCESSING`||r===`UNKNOWN`)&&v({label:n,subject:i,explain:a,danger:!t,reasonHint:D(`The evidence, such as the bank's reference.`,`请填写凭据，如银行流水号。`),run:({reason:n})=>o(ud,{number:e,paidOut:t,reason:n})});return[r===`REQUESTED`&&p(`PAYOUT`)&&_({label:D(`Approve`,`批准`),subject:i,explain:D(`The money leaves the wallet now, and the channel pays it out. Send a bank transfer's refund yourself, and then mark it paid.`,`款项将立即从钱包扣除并由渠道退回。银行转账的退款需自行汇出，再标记为已退款。`),run:()=>o(cd,{number:e})}),r===`REQUESTED`&&p(`WALLET`,`PAYOUT`)&&v({label:D(`Reject`,`驳回`),subject:i,danger:!0,reasonHint:D(`The customer sees it.`,`客户可以看到。`),run:({reason:t})=>o(ld,{number:e,reason:t})}),a(!0,D(`Mark paid`,`标记已退款`),D(`Only if the payer has the money.`,`仅在付款人已收到退款时使用。`)),a(!1,D(`Mark failed`,`标记失败`),D(`The money returns to the wallet. Only for a bank transfer's refund.`,`款项将退回钱包。仅适用于银行转账的退款。`))]}var ef=t(`
  query Staff($after: String) {
    staff(after: $after) {
      nodes {
        userId
        scopes
        active
        updatedAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),tf=t(`
  mutation StaffSet($input: StaffSetInput!) {
    result: staffSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nf={READ:D(`READ: see every customer, ledger and log`,`READ：查看所有客户、流水和日志`),WALLET:D(`WALLET: change customers and wallets`,`WALLET：修改客户和钱包`),CONFIG:D(`CONFIG: change how the platform is set up`,`CONFIG：修改平台配置`),PAYOUT:D(`PAYOUT: confirm transfers and send money out`,`PAYOUT：确认转账和对外付款`),STAFF:D(`STAFF: manage staff`,`STAFF：管理员工`)},rf=D(`Scopes`,`权限`),af=(e,t)=>({scopes:j(rf,nf,{initial:e,locked:Object.keys(nf).filter(t=>!p(t)&&!e.includes(t)),hint:D(`None implies another. You can give only those that you hold.`,`各项权限互不包含。你只能授予自己拥有的权限。`)}),active:A(D(`Active`,`在职`),{initial:t})});t(`
  fragment Store on Store {
    id
    name
    timeZone
    stalls
    mealPeriods {
      code
      from
      until
    }
    giftEnabled
  }
`);var of={CASH:D(`Cash`,`现金`),SUBSIDY:D(`Subsidy`,`补贴`),GIFT:D(`Gift`,`赠金`)},sf=D(`Scenario`,`场景`),cf=t(`
  query BlockLog($id: ID!, $dinerNo: String, $reason: BlockReason, $offline: Boolean, $after: String) {
    store(id: $id) {
      blockLog(dinerNo: $dinerNo, reason: $reason, offline: $offline, after: $after) {
        nodes {
          reason
          message
          limitName
          maskedBalances {
            key
            value
          }
          dinerNo
          customerId
          stall
          amount
          offline
          traceId
          purchasedAt
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),lf={SCOPE:D(`Stall or meal not allowed`,`档口或餐次不允许`),COUNT:D(`Count used up`,`次数已用完`),INSUFFICIENT_BALANCE:D(`Too little money`,`余额不足`),CUSTOMER_NOT_ACTIVE:D(`Banned or closed`,`客户已封禁或注销`),UNKNOWN_DINER:D(`Unknown diner`,`未知人员`),CLOCK_DRIFT:D(`Wrong clock`,`终端时间偏差`)};function uf({store:e}){let t=K(),n=t.text(`diner`,m.dinerNo),r=t.choice(`reason`,m.reason,lf),i=t.tick(`offline`,D(`Only those to settle`,`仅看待人工结算`));return J.jsxs(g,{title:D(`What was refused`,`被拦截的消费`),children:[J.jsx(C,{filters:[n,r,i]}),J.jsx(S,{query:cf,variables:{id:e.id,dinerNo:n.value,reason:r.value,offline:i.value||void 0},select:e=>e.store?.blockLog,empty:D(`No refusals match.`,`没有符合条件的拦截记录。`),columns:[[m.time,t=>J.jsx(f,{note:t.traceId,children:Z(t.purchasedAt,e.timeZone)}),`whole`],[m.dinerNo,e=>J.jsx(f,{note:X(e),children:e.dinerNo})],[m.stall,e=>e.stall],[m.reason,e=>J.jsx(f,{note:e.message,children:[F(lf,e.reason),e.limitName].filter(Boolean).join(` · `)})],[D(`Balances`,`账户余额`),e=>I(e.maskedBalances.map(({key:e,value:t})=>`${F(of,e.toUpperCase())} ${t}`))],[m.amount,e=>J.jsx(f,{note:e.offline&&D(`Offline: to settle`,`离线，待人工结算`),children:Y(e.amount)}),`figure`]]})]})}var df=t(`
  query Diners($id: ID!, $search: String, $department: String, $includeEnded: Boolean!, $after: String) {
    store(id: $id) {
      diners(search: $search, department: $department, includeEnded: $includeEnded, after: $after) {
        nodes {
          id
          dinerNo
          customerId
          department
          createdAt
          endedAt
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),ep=t(`
  mutation DinerSet($input: DinerSetInput!) {
    result: dinerSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),tp=t(`
  mutation DinerEnrol($input: DinerEnrolInput!) {
    result: dinerEnrol(input: $input) {
      enrolled
      updated
      userErrors {
        ...Refusal
      }
    }
  }
`),np=t(`
  mutation DinerEnd($input: DinerEndInput!) {
    result: dinerEnd(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rp=t(`
  mutation SubsidyIssue($input: SubsidyIssueInput!) {
    result: subsidyIssue(input: $input) {
      issued
      alreadyIssued
      mismatched
      skipped
      userErrors {
        ...Refusal
      }
    }
  }
`);function ip(e){let[,t,n]=/^(\d{4})\s*[-/.年]\s*(0?[1-9]|1[0-2])\s*月?$/.exec(nt(e))??[];if(!t||!n)throw new tt(D(`Write a month as YYYY-MM.`,`月份请写作 YYYY-MM。`));return`${t}-${n.padStart(2,`0`)}`}var ap=e=>_({label:D(`Add diner`,`添加人员`),fields:{dinerNo:k(m.dinerNo),customerId:k(m.customerId,{hint:D(`The customer who pays.`,`由此客户付款。`)}),department:T(k(m.department))},run:t=>o(ep,{storeId:e,...t})}),op=e=>_({label:D(`Enrol many`,`批量导入`),confirm:!0,explain:D(`Up to 1,000 at once, all or nothing. Their customers must exist.`,`每次最多 1000 人，全部成功或全部不生效。对应的客户须已存在。`),fields:{diners:re(D(`Diners`,`就餐人员`),{least:2,most:3,hint:D(`One a line: diner number, customer ID, department. You can paste from a spreadsheet.`,`每行一人：就餐编号、客户 ID、部门。可从表格直接粘贴。`)},([e=``,t=``,n])=>({dinerNo:e,customerId:t,department:n||null}))},run:t=>o(tp,{storeId:e,...t}),outcome:({enrolled:e,updated:t})=>J.jsx(c,{facts:[[D(`Newly enrolled`,`新增`),String(e)],[D(`Changed department`,`更新部门`),String(t)]]})}),sp=e=>v({label:D(`Issue subsidy`,`发放补贴`),subject:e.name,explain:D(`It can be spent during its month. Sending it again reaches only those who have not had it.`,`补贴仅在当月有效。重复提交只会发给尚未领取的人。`),reasonHint:D(`The diners see it too.`,`就餐人员也能看到。`),fields:{amount:y(D(`Amount for each diner`,`每人金额`)),month:s(k(D(`Month`,`月份`),{initial:et(Date.now(),e.timeZone).slice(0,7)}),ip,String),department:T(k(m.department,{hint:D(`Blank means the whole store.`,`留空则发给整个门店。`)})),batch:T(k(D(`Batch`,`批次`),{hint:D(`Name one to give a further subsidy in the same month.`,`同月再次发放时请填写批次名。`)}))},run:t=>o(rp,{storeId:e.id,...t}),outcome:e=>J.jsx(c,{facts:[[D(`Got it now`,`本次发放`),String(e.issued)],[D(`Had it before`,`此前已发放`),String(e.alreadyIssued)],[D(`Of those, with another amount`,`其中金额不同`),String(e.mismatched)],[D(`Skipped as closed`,`已注销而跳过`),String(e.skipped)]]})});function cp({store:e}){let t=K(),n=t.text(`search`,D(`Number or customer ID`,`编号或客户 ID`)),r=t.text(`department`,m.department),i=t.tick(`ended`,D(`Show ended`,`显示已停用`));return J.jsxs(g,{title:D(`Who eats here`,`人员名单`),actions:[p(`CONFIG`)&&ap(e.id),p(`CONFIG`)&&op(e.id),p(`WALLET`)&&sp(e)],children:[J.jsx(C,{filters:[n,r,i]}),J.jsx(S,{query:df,variables:{id:e.id,search:n.value,department:r.value,includeEnded:i.value},select:e=>e.store?.diners,empty:D(`No diners match.`,`没有符合条件的人员。`),columns:[[m.dinerNo,e=>e.dinerNo],[m.customer,X],[m.department,e=>e.department],[D(`Held`,`持有时间`),e=>`${Z(e.createdAt)} → ${Z(e.endedAt)||D(`now`,`至今`)}`]],actions:({id:t,dinerNo:n,customerId:r,department:i,endedAt:a})=>p(`CONFIG`)&&!a?[_({label:m.edit,subject:n,fields:{department:T(k(m.department,{initial:i}))},run:t=>o(ep,{storeId:e.id,dinerNo:n,customerId:r,...t})}),_({label:D(`End`,`停用`),danger:!0,subject:`${n} · ${r}`,explain:D(`The number may then go to someone else.`,`停用后该编号可分配给他人。`),run:()=>o(np,{id:t})})]:[]})]})}var lp=t(`
  query Sales($id: ID!, $from: Date!, $to: Date!) {
    store(id: $id) {
      sales(from: $from, to: $to) {
        day
        stall
        purchases
        amount
      }
    }
  }
`),up=t(`
  query Purchases($id: ID!, $day: Date, $after: String) {
    store(id: $id) {
      purchases(day: $day, after: $after) {
        nodes {
          id
          ref
          dinerNo
          customerId
          stall
          meal
          amount
          offline
          purchasedAt
          voidedAt
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),dp=t(`
  mutation PurchaseVoid($input: PurchaseVoidInput!) {
    result: purchaseVoid(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),em={PAID:D(`Paid`,`已支付`),VOIDED:D(`Voided`,`已撤销`)},tm=D(`Day`,`日期`);function nm({store:e}){let t=K().period(),n=R(lp,{id:e.id,from:t.from,to:t.to}),r=n.data?.store?.sales??[],i=Y(lt(r.map(e=>e.amount)));return J.jsxs(g,{title:D(`By day and stall`,`按日期和档口`),hint:n.data&&D(`${i} in all, without voided purchases.`,`合计 ${i}，不含已撤销的消费。`),children:[J.jsx(C,{filters:[t]}),J.jsx(U,{query:n,children:()=>J.jsx(aa,{rows:r,empty:D(`Nothing was sold in this period.`,`这段时间没有销售。`),columns:[[tm,e=>e.day,`whole`],[m.stall,e=>e.stall],[D(`Purchases`,`笔数`),e=>e.purchases,`figure`],[m.amount,e=>Y(e.amount),`figure`]]})})]})}function rm({store:e}){let t=K().day(`day`,tm);return J.jsxs(g,{title:D(`What was accepted`,`已接受的消费`),children:[J.jsx(C,{filters:[t]}),J.jsx(S,{query:up,variables:{id:e.id,day:t.value},select:e=>e.store?.purchases,empty:D(`No purchases match.`,`没有符合条件的消费。`),columns:[[m.time,t=>J.jsx(f,{note:t.ref,children:Z(t.purchasedAt,e.timeZone)}),`whole`],[m.dinerNo,e=>J.jsx(f,{note:X(e),children:e.dinerNo})],[m.stall,e=>J.jsx(f,{note:e.meal,children:e.stall})],[m.status,e=>J.jsx(f,{note:e.offline&&D(`Uploaded later`,`离线补传`),children:J.jsx(N,{labels:em,value:e.voidedAt?`VOIDED`:`PAID`})})],[m.amount,e=>Y(e.amount),`figure`]],actions:({id:e,dinerNo:t,amount:n,voidedAt:r})=>[p(`WALLET`)&&!r&&v({label:D(`Void`,`撤销`),danger:!0,subject:`${t} · ${Y(n)}`,explain:D(`The money goes back, and the purchase no longer counts.`,`款项将退回，且不再计入消费次数。`),run:({reason:t})=>o(dp,{id:e,reason:t})})]})]})}t(`
  fragment Limit on SpendingLimit {
    id
    name
    scenario
    enabled
    accountTypes
    departments
    dinerNos
    allowedStalls
    allowedMeals
    maxPurchasesPerMeal
    maxPurchasesPerDay
    maxPurchasesPerMonth
  }
`);var im=t(`
  query SpendingLimits($id: ID!, $after: String) {
    store(id: $id) {
      spendingLimits(after: $after) {
        nodes {
          ...Limit
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),am=t(`
  mutation LimitCreate($input: SpendingLimitCreateInput!) {
    result: spendingLimitCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),om=t(`
  mutation LimitUpdate($input: SpendingLimitUpdateInput!) {
    result: spendingLimitUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),sm=t(`
  mutation LimitDelete($input: SpendingLimitDeleteInput!) {
    result: spendingLimitDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),cm=D(`Accounts`,`适用账户`);function lm(e,t){let n=D(`With none ticked, all are allowed.`,`不勾选则全部允许。`),r=e.giftEnabled?``:D(` To use Gift, switch it on under Edit store.`,`如需选择赠金，请先在“编辑门店”中开启。`);return{name:k(m.name,{initial:t?.name,hint:D(`The till shows it when it refuses.`,`终端拒绝消费时会显示此名称。`)}),accountTypes:j(cm,of,{required:!0,initial:t?.accountTypes??[`CASH`,`SUBSIDY`],locked:e.giftEnabled?[]:[`GIFT`],hint:D(`The limit is in force while any of these has money.`,`任一所选账户有余额时，此限制即生效。`)+r}),maxPurchasesPerMeal:T(x(D(`Most purchases in a meal`,`每餐最多次数`),{initial:t?.maxPurchasesPerMeal,hint:D(`A blank count is unlimited.`,`次数留空表示不限。`)})),maxPurchasesPerDay:T(x(D(`Most purchases in a day`,`每日最多次数`),{initial:t?.maxPurchasesPerDay})),maxPurchasesPerMonth:T(x(D(`Most purchases in a month`,`每月最多次数`),{initial:t?.maxPurchasesPerMonth})),allowedStalls:j(D(`Allowed stalls`,`允许的档口`),w(e.stalls),{initial:t?.allowedStalls,hint:n}),allowedMeals:j(D(`Allowed meals`,`允许的餐次`),w(e.mealPeriods.map(e=>e.code)),{initial:t?.allowedMeals,hint:n}),departments:le(D(`Departments`,`适用部门`),{initial:t?.departments,hint:D(`With no departments and no diners, it applies to everyone.`,`部门和就餐编号都留空则适用于所有人。`)}),dinerNos:le(D(`Diner numbers`,`适用就餐编号`),{initial:t?.dinerNos}),scenario:k(sf,{initial:t?.scenario??`dining`})}}function um({maxPurchasesPerMeal:e,maxPurchasesPerDay:t,maxPurchasesPerMonth:n}){let r=[[e,D(`${e} a meal`,`每餐 ${e} 次`)],[t,D(`${t} a day`,`每日 ${t} 次`)],[n,D(`${n} a month`,`每月 ${n} 次`)]];return I(r.filter(([e])=>typeof e==`number`).map(([,e])=>e))||m.unlimited}function dm({store:e}){let t=_({label:D(`Add limit`,`添加限制`),fields:lm(e),run:t=>o(am,{storeId:e.id,...t})});return J.jsx(g,{title:D(`Where, when and how often diners may buy`,`消费的地点、时段与次数`),actions:[p(`CONFIG`)&&t],children:J.jsx(S,{query:im,variables:{id:e.id},select:e=>e.store?.spendingLimits,empty:D(`No limits: every purchase is allowed.`,`暂无限制，所有消费均被允许。`),columns:[[m.name,e=>J.jsx(f,{note:e.scenario,children:e.name})],[cm,e=>I(e.accountTypes.map(e=>F(of,e)))],[D(`Applies to`,`适用人员`),e=>I([...e.departments,...e.dinerNos])||D(`Everyone`,`所有人`)],[D(`Allows`,`允许范围`),e=>J.jsx(f,{note:I(e.allowedMeals)||D(`Any time`,`所有时段`),children:I(e.allowedStalls)||D(`Any stall`,`所有档口`)})],[D(`Purchases`,`次数`),um],[m.status,e=>J.jsx(ne,{on:e.enabled})]],actions:p(`CONFIG`)?t=>[_({label:m.edit,subject:t.name,fields:lm(e,t),run:e=>o(om,{id:t.id,...e})}),_({label:t.enabled?m.disable:m.enable,subject:t.name,run:()=>o(om,{id:t.id,enabled:!t.enabled})}),_({label:m.delete,danger:!0,subject:t.name,explain:D(`The block log keeps its name.`,`拦截日志仍会保留其名称。`),run:()=>o(sm,{id:t.id})})]:void 0})})}var eh=t(`
  query Terminals($id: ID!, $after: String) {
    store(id: $id) {
      terminals(after: $after) {
        nodes {
          id
          stall
          scenario
          revokedAt
          createdAt
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
`),th=t(`
  mutation TerminalCreate($input: TerminalCreateInput!) {
    result: terminalCreate(input: $input) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`),nh=t(`
  mutation TerminalReissue($input: TerminalReissueTokenInput!) {
    result: terminalReissueToken(input: $input) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`),rh=t(`
  mutation TerminalRevoke($input: TerminalRevokeInput!) {
    result: terminalRevoke(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ih={ACTIVE:D(`Active`,`正常`),REVOKED:D(`Revoked`,`已吊销`)};function ah({store:e}){let t=_({label:D(`Add terminal`,`添加终端`),fields:{stall:b(m.stall,w(e.stalls)),scenario:k(sf,{initial:`dining`})},run:t=>o(th,{storeId:e.id,...t}),outcome:({token:e})=>h(e)}),n=D(`Its present token stops working at once.`,`其当前令牌将立即失效。`);return J.jsx(g,{title:D(`Tills and their tokens`,`终端及其令牌`),actions:[p(`CONFIG`)&&t],children:J.jsx(S,{query:eh,variables:{id:e.id},select:e=>e.store?.terminals,empty:D(`No terminals.`,`暂无终端。`),columns:[[`ID`,e=>e.id],[m.stall,e=>e.stall],[sf,e=>e.scenario],[m.status,e=>J.jsx(N,{labels:ih,value:e.revokedAt?`REVOKED`:`ACTIVE`})],[m.created,e=>Z(e.createdAt),`whole`]],actions:({id:e,stall:t,revokedAt:r})=>p(`CONFIG`)?[_({label:D(`New token`,`更换令牌`),subject:`${t} · ${e}`,explain:n,run:()=>o(nh,{id:e}),outcome:({token:e})=>h(e)}),!r&&_({label:D(`Revoke`,`吊销`),danger:!0,subject:`${t} · ${e}`,explain:n,run:()=>o(rh,{id:e})})]:[]})})}var oh=t(`
  query Stores($after: String) {
    stores(after: $after) {
      nodes {
        ...Store
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),sh=t(`
  query StorePage($id: ID!) {
    store(id: $id) {
      ...Store
    }
  }
`),ch=t(`
  mutation StoreCreate($input: StoreCreateInput!) {
    result: storeCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),lh=t(`
  mutation StoreUpdate($input: StoreUpdateInput!) {
    result: storeUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),Q={stalls:D(`Stalls`,`档口`),meals:D(`Meals`,`餐次`),timeZone:D(`Time zone`,`时区`)},uh=e=>I(e.mealPeriods.map(e=>`${e.code} ${e.from}–${e.until}`)),dh=e=>({name:k(m.name,{initial:e?.name}),timeZone:k(Q.timeZone,{initial:e?.timeZone??ir().timeZone}),stalls:le(Q.stalls,{initial:e?.stalls}),mealPeriods:T(re(Q.meals,{least:3,most:3,initial:e?.mealPeriods.map(e=>[e.code,e.from,e.until].join(`, `)).join(`
`),hint:D(`One a line, as in: lunch, 11:00, 14:00`,`每行一个，如：lunch, 11:00, 14:00`)},([e=``,t=``,n=``])=>({code:e,from:it(t),until:it(n)}))),giftEnabled:A(D(`Let spending limits name the gift account`,`允许消费限制使用赠金账户`),{initial:e?.giftEnabled})}),eg=t(`
  query StrayPayments($status: StrayPaymentStatus, $after: String) {
    strayPayments(status: $status, after: $after) {
      nodes {
        id
        orderNumber
        customerId
        provider
        transactionId
        amount
        currency
        cause
        status
        resolvedBy
        createdAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),tg=t(`
  mutation StrayPaymentResolve($input: StrayPaymentResolveInput!) {
    result: strayPaymentResolve(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ng={OPEN:D(`Open`,`待处理`),CREDITED:D(`Credited`,`已入账`),RETURNED:D(`Returned`,`已退回`),DISMISSED:D(`Dismissed`,`已忽略`)},rg={CLOSED_ORDER:D(`The order was closed`,`订单已关闭`),CLOSED_WALLET:D(`The customer was closed`,`客户已注销`),WRONG_AMOUNT:D(`Wrong amount or currency`,`金额或币种不符`),REFUNDED_AT_CHANNEL:D(`Refunded at the channel`,`已在渠道退款`),REPORTED:D(`Reported by an operator`,`人工登记`),UNDECIDED:D(`The channel gave no answer`,`渠道未给出结果`)},ig=e=>`${st(e.amount)} ${e.currency}`,ag=t(`
  query WebhookEndpoints {
    webhookEndpoints {
      id
      url
      description
      eventTypes
      enabled
    }
  }
`),og=t(`
  query WebhookDeliveries($endpointId: ID, $status: WebhookDeliveryStatus, $after: String) {
    webhookDeliveries(endpointId: $endpointId, status: $status, after: $after) {
      nodes {
        id
        endpointId
        eventId
        eventType
        customerId
        payload
        status
        attempts
        lastResult
        nextAttemptAt
        createdAt
      }
      pageInfo {
        ...Paging
      }
    }
  }
`),sg=t(`
  mutation WebhookCreate($input: WebhookEndpointCreateInput!) {
    result: webhookEndpointCreate(input: $input) {
      secret
      userErrors {
        ...Refusal
      }
    }
  }
`),cg=t(`
  mutation WebhookUpdate($input: WebhookEndpointUpdateInput!) {
    result: webhookEndpointUpdate(input: $input) {
      secret
      userErrors {
        ...Refusal
      }
    }
  }
`),lg=t(`
  mutation WebhookDelete($input: WebhookEndpointDeleteInput!) {
    result: webhookEndpointDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ug=t(`
  mutation WebhookRedeliver($input: WebhookRedeliverInput!) {
    result: webhookRedeliver(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),$={CUSTOMER_STATE_CHANGED:D(`State changed`,`客户状态变更`),CUSTOMER_LOW_BALANCE:D(`Low balance`,`余额较低`),CUSTOMER_DEBT_AGED:D(`Debt aged`,`长期欠款`),ORDER_PAID:D(`Order paid`,`订单已支付`),ORDER_NEEDS_PERSON:D(`Stray payment`,`异常款项`),REFUND_FINISHED:D(`Refund finished`,`退款结束`),SUBSCRIPTION_RENEWED:D(`Subscription renewed`,`订阅已续期`),SUBSCRIPTION_ENDED:D(`Subscription ended`,`订阅已结束`),RECONCILIATION_GAP:D(`Reconciliation gap`,`对账差异`)},dg={PENDING:D(`Pending`,`待投递`),DELIVERED:D(`Delivered`,`已送达`),FAILED:D(`Failed`,`失败`)},e_=D(`Endpoint`,`接收端点`),t_=D(`Events`,`事件`),n_=e=>({url:k(`URL`,{initial:e?.url}),description:T(k(D(`Description`,`说明`),{initial:e?.description})),eventTypes:j(t_,$,{initial:e?.eventTypes,hint:D(`With none ticked, it gets all.`,`不勾选则接收全部事件。`)})});function r_(e){let{id:t,url:n,enabled:r}=e;return[_({label:m.edit,fields:n_(e),run:e=>o(cg,{id:t,...e,description:e.description??``})}),_({label:r?m.disable:m.enable,subject:n,explain:D(`While it is disabled it gets no new event.`,`停用期间不会收到新事件。`),run:()=>o(cg,{id:t,enabled:!r})}),_({label:D(`Replace secret`,`更换密钥`),subject:n,danger:!0,explain:D(`The old secret stops signing at once.`,`旧密钥将立即停止用于签名。`),run:()=>o(cg,{id:t,rotateSecret:!0}),outcome:({secret:e})=>h(e)}),_({label:m.delete,subject:n,danger:!0,explain:D(`Its deliveries are deleted too.`,`其投递记录也将被删除。`),run:()=>o(lg,{id:t})})]}function i_({urls:e}){let t=K(),n=t.choice(`endpoint`,e_,e),r=t.choice(`status`,m.status,dg);return J.jsxs(g,{title:D(`Deliveries of the last 30 days`,`近 30 天的投递记录`),children:[J.jsx(C,{filters:[n,r]}),J.jsx(S,{query:og,variables:{endpointId:n.value,status:r.value},select:e=>e.webhookDeliveries,changing:e=>e.status===`PENDING`,empty:D(`No deliveries match.`,`没有符合条件的投递记录。`),columns:[[m.time,e=>Z(e.createdAt),`whole`],[D(`Event`,`事件`),t=>J.jsx(f,{note:e[t.endpointId],children:J.jsxs(`details`,{children:[J.jsx(`summary`,{children:F($,t.eventType)}),J.jsx(`pre`,{children:t.payload})]},t.id)})],[m.customer,X],[m.status,e=>J.jsx(f,{note:e.lastResult,children:J.jsx(N,{labels:dg,value:e.status})})],[D(`Attempts`,`尝试次数`),({attempts:e,nextAttemptAt:t})=>J.jsx(f,{note:t&&D(`Next: `,`下次：`)+Z(t),children:e}),`figure`]],actions:({id:e,eventId:t,status:n})=>[p(`CONFIG`)&&n!==`PENDING`&&_({label:D(`Redeliver`,`重新投递`),subject:t,explain:D(`It is sent again under the same event ID.`,`将以相同的事件 ID 再次发送。`),run:()=>o(ug,{id:e})})]})]})}var a_=[{to:`/console`,label:D(`Overview`,`概览`),icon:ur,scopes:[`READ`],Content:function(){let e=K().period(),t=R(ll,{from:e.from,to:e.to},()=>6e4);return J.jsxs(J.Fragment,{children:[J.jsx(C,{filters:[e]}),J.jsx(U,{query:t,children:({overview:e})=>{let t=e.customersByState.reduce((e,t)=>e+t.customers,0);return J.jsxs(J.Fragment,{children:[J.jsx(un,{figures:[{label:D(`Paid in`,`充值收入`),value:Y(e.paidIn),note:D(`Orders that were credited`,`已入账的订单`)},{label:D(`Refunded`,`退款支出`),value:Y(e.refunded),note:D(`Cash paid back`,`已退回的现金`)},{label:D(`Charged`,`用量扣费`),value:Y(e.charged),note:D(`Usage, less reversals`,`已扣除冲正`)},{label:D(`Granted`,`发放额度`),value:Y(e.granted),note:D(`Gifts, subsidies and plans`,`赠金、补贴与订阅`)}]}),J.jsxs(d,{cols:{base:1,md:2},children:[J.jsx(g,{title:D(`Needs a person`,`待人工处理`),children:J.jsx(`div`,{children:ul.map(([t,n,r])=>J.jsx(dl,{to:r,label:n,count:e[t],color:`orange`},t))})}),J.jsxs(g,{title:D(`Customers by state`,`客户状态分布`),children:[J.jsx(ei.Root,{size:`md`,"aria-hidden":!0,children:e.customersByState.map(e=>J.jsx(ei.Section,{value:100*e.customers/(t||1),color:`${G(e.state)}.6`},e.state))}),J.jsx(`div`,{children:e.customersByState.map(({state:e,customers:t})=>J.jsx(dl,{to:`/console/customers?state=${e}`,label:F(H,e),count:t,color:G(e)},e))})]})]})]})}})]})}},{to:`/console/customers`,label:D(`Customers`,`客户`),icon:ti,scopes:[`READ`],Content:function(){let e=K(),t=e.text(`search`,D(`Name or ID`,`名称或 ID`)),n=e.choice(`state`,m.status,H),r=e.choice(`tier`,m.tier,W);return J.jsxs(g,{title:D(`Find a customer`,`查找客户`),actions:[p(`WALLET`)&&_({label:D(`Add customer`,`添加客户`),fields:{id:k(m.customerId,{hint:D(`Letters, digits, '.', '_' and '-'.`,`可用字母、数字及 . _ -`)}),name:k(m.name),kind:b(m.kind,ae),owner:T(k(D(`Owner's user ID`,`所有者的用户 ID`))),signupGift:A(D(`Give the sign-up gift`,`发放注册赠金`),{initial:!0})},run:async e=>{let{customer:t}=await ue(ol,{id:e.id});if(t)throw new or(`CONFLICT`,D(`${t.name} already has this ID.`,`此 ID 已被 ${t.name} 使用。`),[`id`]);await o(sl,e),sr(is(e.id))}})],children:[J.jsx(C,{filters:[t,n,r]}),J.jsx(S,{query:al,variables:{search:t.value,state:n.value,tier:r.value},select:e=>e.customers,empty:D(`No customers match.`,`没有符合条件的客户。`),columns:[[m.customer,e=>J.jsx(f,{note:e.id,children:J.jsx(l,{to:is(e.id),children:e.name})})],[m.status,e=>J.jsx(N,{labels:H,value:e.wallet.state})],[m.kind,e=>F(ae,e.kind)],[m.tier,e=>F(W,e.tier)],[D(`Cash`,`现金余额`),e=>Y(e.wallet.cashBalance),`figure`],[D(`Available`,`可用额度`),e=>Y(e.wallet.available),`figure`]]})]})},Detail:function({id:e}){return J.jsx(U,{query:ni(e),children:({customer:t})=>{if(!t)return J.jsx(P,{});let n=ia(t,`console`);return J.jsxs(J.Fragment,{children:[J.jsx(u,{title:n.name,badge:J.jsx(N,{labels:H,value:n.wallet.state})}),n.operates&&J.jsx(ut,{quiet:!0,actions:function(e){let{id:t,wallet:n,throttled:r}=e,a=`${e.name} (${t})`,s=(e,n,r)=>v({label:n,subject:a,explain:r,danger:e!==`ACTIVE`,run:({reason:n})=>o(il,{customerId:t,status:e,reason:n})});return[v({label:D(`Adjust cash`,`调账`),subject:a,explain:D(`For a correction or a write-off, not for a top-up.`,`用于更正或核销，不用于充值。`),fields:{amount:y(m.amount,{allow:`negative`,hint:D(`A negative amount takes cash away.`,`负数表示扣减。`)})},run:(e,n)=>o(dc,{customerId:t,idempotencyKey:n,...e})}),v({label:D(`Set credit limit`,`设置信用额度`),subject:a,fields:{creditLimit:y(D(`Credit limit`,`信用额度`),{allow:`zero`,initial:n.creditLimit})},run:e=>o(el,{customerId:t,...e})}),v({label:D(`Set grace`,`设置宽限期`),subject:a,explain:D(`In grace, a customer with no money is still served. A blank end stops it now.`,`宽限期内即使余额用完也继续服务。截止时间留空则立即结束。`),fields:{until:T(i(D(`Grace until`,`宽限期截止`),{initial:n.graceUntil}))},run:e=>o(tl,{customerId:t,...e})}),v({label:D(`Set tier`,`设置等级`),subject:a,fields:{tier:b(m.tier,W,{initial:e.tier})},run:e=>o(nl,{customerId:t,...e})}),v({label:r?D(`Stop throttling`,`解除限速`):D(`Throttle`,`限速`),subject:a,explain:D(`Throttling halves all of a customer's rate limits.`,`限速会将客户的所有限流值减半。`),run:({reason:e})=>o(rl,{customerId:t,throttled:!r,reason:e})}),e.status===`BANNED`?s(`ACTIVE`,D(`Lift ban`,`解除封禁`),D(`Service starts again if there is money.`,`如有可用额度，服务将恢复。`)):s(`BANNED`,D(`Ban`,`封禁`),D(`Service stops at once, until an operator lifts the ban.`,`服务将立即停止，直至解除封禁。`)),di(e),s(`CLOSED`,D(`Close`,`注销`),D(`This is final. Cash and unexpired grants must be at zero.`,`此操作无法撤销。现金和未过期的赠送额度须为零。`))]}(n)}),J.jsx(oa,{workspace:n}),J.jsx(nr,{tabs:[{id:`summary`,label:D(`Summary`,`概况`),content:J.jsxs(J.Fragment,{children:[J.jsx(ii,{workspace:n}),J.jsx(ci,{workspace:n}),J.jsx(ri,{workspace:n})]})},{id:`ledger`,label:D(`Ledger`,`账单流水`),content:J.jsx(ea,{workspace:n})},{id:`orders`,label:D(`Orders`,`订单`),content:J.jsx(ta,{workspace:n})},{id:`subscriptions`,label:D(`Subscriptions`,`订阅`),content:J.jsx(na,{workspace:n})},{id:`keys`,label:D(`API keys`,`API 密钥`),content:J.jsx(li,{workspace:n})},{id:`members`,label:D(`Members`,`成员`),content:J.jsx(si,{workspace:n})},{id:`audit`,label:D(`Audit log`,`审计日志`),content:J.jsx(ss,{customerId:e})}]})]})}})}},{to:`/console/orders`,label:D(`Orders`,`订单`),icon:dr,scopes:[`READ`,`PAYOUT`],Content:function(){let e=K(),t=e.text(`search`,D(`Search`,`搜索`)),n=e.choice(`status`,m.status,cr),r=e.choice(`provider`,m.method,B);return J.jsxs(g,{title:D(`Top-ups`,`充值记录`),hint:D(`Search by order number, bank reference, transaction or customer ID.`,`可按订单号、银行流水号、交易号或客户 ID 搜索。`),children:[J.jsx(C,{filters:[t,n,r]}),J.jsx(S,{query:cl,variables:{search:t.value,status:n.value,provider:r.value},select:e=>e.orders,empty:D(`No orders match.`,`没有符合条件的订单。`),columns:[[m.order,e=>J.jsx(f,{note:Z(e.createdAt),children:e.number})],[m.customer,X],...ai],actions:oi})]})}},{to:`/console/refunds`,label:D(`Refunds`,`退款`),icon:no,scopes:[`READ`,`PAYOUT`],Content:function(){let e=K().choice(`status`,m.status,de);return J.jsxs(g,{title:D(`Refund requests`,`退款申请`),children:[J.jsx(C,{filters:[e]}),J.jsx(S,{query:sd,variables:{status:e.value},select:e=>e.refunds,changing:e=>e.status===`PROCESSING`,empty:D(`No refunds match.`,`没有符合条件的退款。`),columns:[[m.order,e=>J.jsx(f,{note:Z(e.createdAt),children:J.jsx(l,{to:`/console/orders?search=${e.orderNumber}`,children:e.orderNumber})})],[m.customer,X],[m.reason,e=>J.jsx(f,{note:e.requestedBy,children:e.reason})],[m.status,e=>J.jsx(f,{note:e.detail,children:J.jsx(N,{labels:de,value:e.status})})],[m.amount,e=>Y(e.amount),`figure`]],actions:dd})]})}},{to:`/console/stray-payments`,label:D(`Stray payments`,`异常款项`),icon:so,scopes:[`READ`,`PAYOUT`],Content:function(){let e=K().choice(`status`,m.status,ng);return J.jsxs(g,{title:D(`Money that no order could take`,`无法匹配订单的款项`),actions:[p(`PAYOUT`)&&ra()],children:[J.jsx(C,{filters:[e]}),J.jsx(S,{query:eg,variables:{status:e.value},select:e=>e.strayPayments,empty:D(`No stray payments match.`,`没有符合条件的异常款项。`),columns:[[m.order,e=>J.jsx(f,{note:Z(e.createdAt),children:e.orderNumber})],[m.customer,X],[m.method,e=>J.jsx(f,{note:e.transactionId,children:F(B,e.provider)})],[m.reason,e=>F(rg,e.cause)],[m.status,e=>J.jsx(f,{note:e.resolvedBy,children:J.jsx(N,{labels:ng,value:e.status})})],[m.amount,ig,`figure`]],actions:e=>[p(`PAYOUT`)&&e.status===`OPEN`&&(e=>v({label:D(`Resolve`,`处理`),subject:`${e.customerId} · ${ig(e)} · ${e.orderNumber}`,fields:{resolution:b(D(`Resolution`,`处理方式`),{CREDITED:D(`Credit it to a wallet`,`入账到钱包`),RETURNED:D(`It was sent back to the payer`,`已退回付款人`),...[`REPORTED`,`UNDECIDED`].includes(e.cause)&&{DISMISSED:D(`There was no such money`,`并无此款项`)}}),customerId:T(k(D(`Customer to credit`,`入账客户 ID`),{hint:D(`Blank means the order's customer.`,`留空则为订单所属客户。`)})),transactionId:T(k(D(`Transaction`,`交易号`),{hint:D(`Only if the payment has none yet.`,`仅在该款项尚无交易号时填写。`)}))},run:t=>o(tg,{id:e.id,...t})}))(e)]})]})}},{to:`/console/channels`,label:D(`Channels`,`支付渠道`),icon:oo,scopes:[`READ`,`CONFIG`],Content:function(){return J.jsxs(J.Fragment,{children:[J.jsx(g,{title:D(`Four gates`,`四道关卡`),hint:D(`Customers can use a channel only while all four are open.`,`四道关卡全部通过后，客户才能使用该渠道。`),actions:p(`CONFIG`)?[_({label:D(`Add channel`,`添加渠道`),explain:D(`It starts disabled. Give a live channel its credentials next.`,`新渠道默认停用。正式渠道还需填写凭据。`),fields:{provider:b(m.method,{ALIPAY:B.ALIPAY,WECHAT:B.WECHAT,STRIPE:B.STRIPE}),mode:b(D(`Mode`,`模式`),ir().sandbox?ce:{LIVE:ce.LIVE})},run:e=>o(cs,e)}),_({label:D(`Add bank account`,`添加收款账户`),confirm:!0,fields:ac(),run:e=>o(cs,{provider:`BANK_TRANSFER`,mode:`LIVE`,bankAccount:e})})]:[]}),J.jsx(U,{query:R(oc,{}),children:({paymentChannels:e})=>e.length?e.map(e=>J.jsx(uc,{channel:e},e.id)):J.jsx(ln,{children:D(`No channels yet, so nobody can top up.`,`还没有支付渠道，客户无法充值。`)})})]})}},{to:`/console/products`,label:D(`Products`,`商品`),icon:lo,scopes:[`READ`,`CONFIG`],Content:function(){return J.jsx(g,{title:D(`Top-ups and plans`,`充值商品与套餐`),actions:[p(`CONFIG`)&&_({label:D(`Add product`,`添加商品`),explain:D(`It goes on sale once it has a price.`,`设置价格后才会上架。`),fields:{code:k(D(`Code`,`编码`),{hint:D(`A code that exists replaces that product's name and plan.`,`若编码已存在，将覆盖该商品的名称和套餐。`)}),...cu()},run:lu})],children:J.jsx(S,{query:au,variables:{},select:e=>e.products,empty:D(`No products.`,`暂无商品。`),columns:[[m.name,e=>J.jsx(f,{note:e.code,children:e.name})],[D(`Plan`,`套餐`),e=>e.plan&&ui(e.plan)],[D(`Latest prices`,`最近的价格`),({prices:e})=>J.jsx(`div`,{children:e.nodes.map((e,t)=>J.jsxs(dn,{size:`xs`,children:[Y(e.price),` · `,Z(e.effectiveFrom),` → `,Z(e.effectiveTo)]},t))})],[D(`Price now`,`当前价格`),e=>Y(e.price)||D(`Not on sale`,`未上架`),`figure`]],actions:p(`CONFIG`)?uu:void 0})})}},{to:`/console/prices`,label:D(`Price rules`,`计价规则`),icon:ao,scopes:[`READ`,`CONFIG`],Content:function(){let[e,t]=ca.useState(),n=R(eu,{version:e});return J.jsxs(J.Fragment,{children:[J.jsx(U,{query:n,children:({priceVersion:e})=>J.jsx(g,{title:e?iu(e.version):D(`Rules`,`规则`),hint:D(`Of the rules that match, the highest priority wins, and then the most specific.`,`多条规则匹配时，优先级高者生效，其次取最具体者。`),actions:[p(`CONFIG`)&&(e=>_({label:D(`Edit and publish`,`编辑并发布`),confirm:!0,explain:D(`These rules become the next version, in place of all the current ones.`,`这些规则将作为新版本发布，取代当前的全部规则。`),fields:{rules:re(D(`Rules`,`规则`),{least:4,most:5,initial:e.map(ru).join(`
`),hint:D(`One a line: model (* and ? match), meter, unit size, unit price, priority. You can paste from a spreadsheet.`,`每行一条：模型（支持 * 和 ?）、计量项、单位数量、单价、优先级。可从表格直接粘贴。`)},([e=``,t=``,n=``,r=``,i])=>({model:e,meter:t,unitSize:at(n,1),unitPrice:rt(r,{allow:`zero`}),priority:i?at(i,-(2**31)):0})),note:T(k(D(`What changed`,`变更说明`)))},run:e=>o(nu,e)}))(e?.rules??[])],children:J.jsx(aa,{rows:e?.rules??[],empty:D(`No price rules.`,`暂无计价规则。`),columns:[[D(`Model`,`模型`),e=>e.model],[D(`Meter`,`计量项`),e=>e.meter],[D(`Unit size`,`单位数量`),e=>e.unitSize.toLocaleString(dt),`figure`],[D(`Unit price`,`单价`),e=>Y(e.unitPrice),`figure`],[D(`Priority`,`优先级`),e=>e.priority,`figure`]]})})}),J.jsx(g,{title:D(`All versions`,`历史版本`),children:J.jsx(S,{query:tu,variables:{},select:e=>e.priceVersions,empty:D(`Nothing has been published.`,`尚未发布任何版本。`),columns:[[D(`Version`,`版本`),e=>J.jsx(lr,{component:`button`,inherit:!0,onClick:()=>t(e.version),children:iu(e.version)})],[D(`What changed`,`变更说明`),e=>e.note],[D(`Published by`,`发布人`),e=>e.publishedBy],[m.time,e=>Z(e.createdAt),`whole`]]})})]})}},{to:`/console/stores`,label:D(`Stores`,`门店`),icon:ro,scopes:[`READ`,`CONFIG`],Content:function(){return J.jsx(g,{title:D(`Canteens and shops`,`食堂与商店`),hint:D(`Open one for its spending limits, diners, terminals and sales.`,`进入门店可管理消费限制、就餐人员、终端和销售。`),actions:[p(`CONFIG`)&&_({label:D(`Add store`,`添加门店`),fields:dh(),run:e=>o(ch,{...e,mealPeriods:e.mealPeriods??[]})})],children:J.jsx(S,{query:oh,variables:{},select:e=>e.stores,empty:D(`No stores.`,`暂无门店。`),columns:[[m.name,e=>J.jsx(l,{to:`/console/stores/${e.id}`,children:e.name})],[Q.stalls,e=>I(e.stalls)],[Q.meals,uh],[Q.timeZone,e=>e.timeZone]]})})},Detail:function({id:e}){return J.jsx(U,{query:R(sh,{id:e}),children:({store:e})=>e?J.jsxs(J.Fragment,{children:[J.jsx(u,{title:e.name,actions:[p(`CONFIG`)&&(e=>_({label:D(`Edit store`,`编辑门店`),fields:dh(e),run:t=>o(lh,{id:e.id,...t,mealPeriods:t.mealPeriods??[]})}))(e)]}),J.jsx(dn,{size:`sm`,c:`dimmed`,children:[I(e.stalls),uh(e),e.timeZone].filter(Boolean).join(` · `)}),J.jsx(nr,{tabs:[{id:`limits`,label:D(`Spending limits`,`消费限制`),content:J.jsx(dm,{store:e})},{id:`diners`,label:D(`Diners`,`就餐人员`),content:J.jsx(cp,{store:e})},{id:`terminals`,label:D(`Terminals`,`终端`),content:J.jsx(ah,{store:e})},p(`READ`)&&{id:`sales`,label:D(`Sales`,`销售统计`),content:J.jsx(nm,{store:e})},p(`READ`)&&{id:`purchases`,label:D(`Purchases`,`消费记录`),content:J.jsx(rm,{store:e})},p(`READ`)&&{id:`blocks`,label:D(`Block log`,`拦截日志`),content:J.jsx(uf,{store:e})}]})]}):J.jsx(P,{})})}},{to:`/console/webhooks`,label:D(`Webhooks`,`Webhook`),icon:ns,scopes:[`READ`,`CONFIG`],Content:function(){return J.jsx(U,{query:R(ag,{}),children:({webhookEndpoints:e})=>J.jsxs(J.Fragment,{children:[J.jsx(g,{title:D(`Endpoints`,`接收端点`),actions:[p(`CONFIG`)&&_({label:D(`Add endpoint`,`添加端点`),fields:n_(),run:e=>o(sg,e),outcome:({secret:e})=>h(e)})],children:J.jsx(aa,{rows:e,empty:D(`No endpoints.`,`暂无端点。`),actions:p(`CONFIG`)?r_:void 0,columns:[[e_,e=>J.jsx(f,{note:e.description,children:e.url})],[t_,e=>I(e.eventTypes.map(e=>F($,e)))||D(`All`,`全部`)],[m.status,e=>J.jsx(ne,{on:e.enabled})]]})}),p(`READ`)&&J.jsx(i_,{urls:Object.fromEntries(e.map(({id:e,url:t})=>[e,t]))})]})})}},{to:`/console/reconciliation`,label:D(`Reconciliation`,`对账`),icon:uo,scopes:[`READ`],Content:function(){let[e,t]=ca.useState();return J.jsxs(J.Fragment,{children:[e&&J.jsx(od,{...e},e.id),J.jsx(g,{title:D(`Runs`,`对账记录`),hint:D(`Each compares the cached balances with the ledger's sums.`,`每次对账都会将缓存余额与流水合计进行核对。`),actions:[p(`WALLET`)&&_({label:D(`Reconcile now`,`立即对账`),fields:{customerId:T(k(m.customerId,{hint:D(`Blank checks everyone.`,`留空则核对全部客户。`)}))},run:e=>o(nd,e)})],children:J.jsx(S,{query:du,variables:{},select:e=>e.reconciliations,changing:e=>!e.finishedAt,empty:D(`No reconciliation has run yet.`,`尚未进行过对账。`),columns:[[D(`Started`,`开始时间`),e=>J.jsx(f,{note:e.requestedBy,children:Z(e.createdAt)}),`whole`],[D(`Finished`,`完成时间`),e=>Z(e.finishedAt)||D(`Running…`,`进行中…`),`whole`],[m.customer,e=>X(e)??D(`All`,`全部`)],[D(`Checked`,`已核对`),e=>e.checked,`figure`],[D(`Gaps`,`差异`),e=>e.gapCount?J.jsx(lr,{component:`button`,inherit:!0,c:`red.9`,onClick:()=>{t(e),scrollTo(0,0)},children:D(`Show ${e.gapCount}`,`查看 ${e.gapCount} 项`)}):D(`None`,`无`),`figure`]]})})]})}},{to:`/console/staff`,label:D(`Staff`,`员工`),icon:es,scopes:[`READ`,`STAFF`],Content:function(){let e=_({label:D(`Add staff`,`添加员工`),confirm:!0,fields:{userId:k(m.userId),...af([],!0)},run:e=>o(tf,e)});return J.jsx(g,{title:D(`People and their scopes`,`员工及其权限`),actions:[p(`STAFF`)&&e],children:J.jsx(S,{query:ef,variables:{},select:e=>e.staff,empty:D(`No staff.`,`暂无员工。`),columns:[[m.userId,e=>e.userId],[rf,e=>I(e.scopes)],[m.status,e=>J.jsx(ne,{on:e.active})],[D(`Changed`,`更新时间`),e=>Z(e.updatedAt),`whole`]],actions:({userId:e,scopes:t,active:n})=>[p(`STAFF`)&&_({label:m.edit,subject:e,confirm:!0,fields:af(t,n),run:t=>o(tf,{userId:e,...t})})]})})}},{to:`/console/audit`,label:D(`Audit log`,`审计日志`),icon:co,scopes:[`READ`],Content:ss}];function o_(){let e=a_.filter(e=>p(...e.scopes)),[t]=e;return J.jsx(rr,{area:D(`Console`,`运营控制台`),pages:e,otherArea:{to:`/`,label:D(`Portal`,`客户门户`),icon:ts},children:t?J.jsxs(tn,{children:[e.map(({to:e,label:t,Content:n})=>J.jsxs(M,{path:e,children:[J.jsx(u,{title:t}),J.jsx(n,{})]},e)),e.map(({to:e,Detail:t})=>t&&J.jsx(M,{path:`${e}/:id`,children:({id:e})=>J.jsx(t,{id:e},e)},e)),J.jsx(M,{path:`/console`,children:J.jsx(cn,{replace:!0,to:t.to})}),J.jsx(M,{children:J.jsx(P,{})})]}):J.jsx(ln,{children:D(`Your scopes open no page of the console. Ask someone who manages staff for the READ scope.`,`你的权限无法打开控制台的任何页面。请向员工管理员申请 READ 权限。`)})})}export{o_ as default};