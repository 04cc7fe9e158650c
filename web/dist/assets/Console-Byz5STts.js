import{$t as c,A as rr,B,Bt as dn,C as i,D as a,En as e,Et as s,F,Ft as l,G as ee,H,Ht as te,I,J as f,K as p,L as m,M as k,Mt as ne,N,O as re,Ot as U,P as ie,Qt as ae,R as oe,Rt as se,S,Sn as ce,St as le,T,Tn as E,Ut as ue,V as de,Vt as z,W,X as un,Y,Z,Zt as t,_,_t as ln,at,b,bt as nn,c as er,ct,d as st,en,et,f as D,ft as ir,g as dt,gt as O,h,hn as ot,ht as nr,i as A,it,j,k as M,kn as n,kt as r,l as an,lt,m as P,mt as sn,n as cn,nt,o,on,p as d,pt as L,q,rn,rt,t as tr,tn,tt,u,ut,v,w as ar,wn as or,wt as V,x,xn as sr,y,yn as g,z as cr}from"./index-DKBzvhkb.js";import{C,D as lr,E as ur,O as dr,S as K,T as ei,_ as ti,a as ni,b as ri,c as ii,d as ai,f as oi,i as si,m as ci,n as li,o as ui,p as di,s as ea,t as ta,u as na,v as ra,w,x as ia,y as aa}from"./Subscriptions-CupqgBf1.js";function J(e){return typeof e==`object`&&e?`base`in e?e.base:void 0:e}var oa={container:`m_925c2d2c`,root:`m_2415a157`},G=sr(),sa=n(e(),1);function ca({spacing:e,verticalSpacing:t,cols:n,selector:r}){let i=on(),a=t===void 0?e:t,c=ce({"--sg-spacing-x":g(J(e)),"--sg-spacing-y":g(J(a)),"--sg-cols":J(n)?.toString()}),s=E(i.breakpoints).reduce((t,r)=>(t[r]||(t[r]={}),typeof e==`object`&&e[r]!==void 0&&(t[r][`--sg-spacing-x`]=g(e[r])),typeof a==`object`&&a[r]!==void 0&&(t[r][`--sg-spacing-y`]=g(a[r])),typeof n==`object`&&n[r]!==void 0&&(t[r][`--sg-cols`]=n[r]),t),{}),F=ot(E(s),i.breakpoints).filter(e=>E(s[e.value]).length>0).map(e=>({query:`(min-width: ${i.breakpoints[e.value]})`,styles:s[e.value]}));return G.jsx(en,{styles:c,media:F,selector:r})}function la(e){return typeof e==`object`&&e?E(e):[]}function ua({spacing:e,verticalSpacing:t,cols:n}){return Array.from(new Set([...la(e),...la(t),...la(n)])).sort((e,t)=>or(e)-or(t))}function da({spacing:e,verticalSpacing:t,cols:n,selector:r}){let i=t===void 0?e:t,a=ce({"--sg-spacing-x":g(J(e)),"--sg-spacing-y":g(J(i)),"--sg-cols":J(n)?.toString()}),c=ua({spacing:e,verticalSpacing:t,cols:n}),s=c.reduce((t,r)=>(t[r]||(t[r]={}),typeof e==`object`&&e[r]!==void 0&&(t[r][`--sg-spacing-x`]=g(e[r])),typeof i==`object`&&i[r]!==void 0&&(t[r][`--sg-spacing-y`]=g(i[r])),typeof n==`object`&&n[r]!==void 0&&(t[r][`--sg-cols`]=n[r]),t),{}),F=c.map(e=>({query:`simple-grid (min-width: ${e})`,styles:s[e]}));return G.jsx(en,{styles:a,container:F,selector:r})}var eo={cols:1,spacing:`md`,type:`media`},X=t((e,t)=>{let n=tn(`SimpleGrid`,eo,e),{classNames:r,className:i,style:a,styles:s,unstyled:F,vars:l,cols:ee,verticalSpacing:H,spacing:te,type:I,attributes:f,...p}=n,m=rn({name:`SimpleGrid`,classes:oa,props:n,className:i,style:a,classNames:r,styles:s,unstyled:F,attributes:f,vars:l}),k=c();return I===`container`?G.jsxs(G.Fragment,{children:[G.jsx(da,{...n,selector:`.${k}`}),G.jsx(`div`,{...m(`container`),children:G.jsx(ae,{ref:t,...m(`root`,{className:k}),...p})})]}):G.jsxs(G.Fragment,{children:[G.jsx(ca,{...n,selector:`.${k}`}),G.jsx(ae,{ref:t,...m(`root`,{className:k}),...p})]})});X.classes=oa,X.displayName=`@mantine/core/SimpleGrid`;var to=q(`outline`,`arrow-back-up`,`ArrowBackUp`,[[`path`,{d:`M9 14l-4 -4l4 -4`,key:`svg-0`}],[`path`,{d:`M5 10h11a4 4 0 1 1 0 8h-1`,key:`svg-1`}]]),no=q(`outline`,`building-store`,`BuildingStore`,[[`path`,{d:`M3 21l18 0`,key:`svg-0`}],[`path`,{d:`M3 7v1a3 3 0 0 0 6 0v-1m0 1a3 3 0 0 0 6 0v-1m0 1a3 3 0 0 0 6 0v-1h-18l2 -4h14l2 4`,key:`svg-1`}],[`path`,{d:`M5 21l0 -10.15`,key:`svg-2`}],[`path`,{d:`M19 21l0 -10.15`,key:`svg-3`}],[`path`,{d:`M9 21v-4a2 2 0 0 1 2 -2h2a2 2 0 0 1 2 2v4`,key:`svg-4`}]]),ro=q(`outline`,`circle-dashed`,`CircleDashed`,[[`path`,{d:`M8.56 3.69a9 9 0 0 0 -2.92 1.95`,key:`svg-0`}],[`path`,{d:`M3.69 8.56a9 9 0 0 0 -.69 3.44`,key:`svg-1`}],[`path`,{d:`M3.69 15.44a9 9 0 0 0 1.95 2.92`,key:`svg-2`}],[`path`,{d:`M8.56 20.31a9 9 0 0 0 3.44 .69`,key:`svg-3`}],[`path`,{d:`M15.44 20.31a9 9 0 0 0 2.92 -1.95`,key:`svg-4`}],[`path`,{d:`M20.31 15.44a9 9 0 0 0 .69 -3.44`,key:`svg-5`}],[`path`,{d:`M20.31 8.56a9 9 0 0 0 -1.95 -2.92`,key:`svg-6`}],[`path`,{d:`M15.44 3.69a9 9 0 0 0 -3.44 -.69`,key:`svg-7`}]]),io=q(`outline`,`coins`,`Coins`,[[`path`,{d:`M9 14c0 1.657 2.686 3 6 3s6 -1.343 6 -3s-2.686 -3 -6 -3s-6 1.343 -6 3`,key:`svg-0`}],[`path`,{d:`M9 14v4c0 1.656 2.686 3 6 3s6 -1.344 6 -3v-4`,key:`svg-1`}],[`path`,{d:`M3 6c0 1.072 1.144 2.062 3 2.598s4.144 .536 6 0c1.856 -.536 3 -1.526 3 -2.598c0 -1.072 -1.144 -2.062 -3 -2.598s-4.144 -.536 -6 0c-1.856 .536 -3 1.526 -3 2.598`,key:`svg-2`}],[`path`,{d:`M3 6v10c0 .888 .772 1.45 2 2`,key:`svg-3`}],[`path`,{d:`M3 11c0 .888 .772 1.45 2 2`,key:`svg-4`}]]),ao=q(`outline`,`credit-card`,`CreditCard`,[[`path`,{d:`M3 8a3 3 0 0 1 3 -3h12a3 3 0 0 1 3 3v8a3 3 0 0 1 -3 3h-12a3 3 0 0 1 -3 -3l0 -8`,key:`svg-0`}],[`path`,{d:`M3 10l18 0`,key:`svg-1`}],[`path`,{d:`M7 15l.01 0`,key:`svg-2`}],[`path`,{d:`M11 15l2 0`,key:`svg-3`}]]),oo=q(`outline`,`help-hexagon`,`HelpHexagon`,[[`path`,{d:`M19.875 6.27c.7 .398 1.13 1.143 1.125 1.948v7.284c0 .809 -.443 1.555 -1.158 1.948l-6.75 4.27a2.269 2.269 0 0 1 -2.184 0l-6.75 -4.27a2.225 2.225 0 0 1 -1.158 -1.948v-7.285c0 -.809 .443 -1.554 1.158 -1.947l6.75 -3.98a2.33 2.33 0 0 1 2.25 0l6.75 3.98h-.033`,key:`svg-0`}],[`path`,{d:`M12 16v.01`,key:`svg-1`}],[`path`,{d:`M12 13a2 2 0 0 0 .914 -3.782a1.98 1.98 0 0 0 -2.414 .483`,key:`svg-2`}]]),so=q(`outline`,`history`,`History`,[[`path`,{d:`M12 8l0 4l2 2`,key:`svg-0`}],[`path`,{d:`M3.05 11a9 9 0 1 1 .5 4m-.5 5v-5h5`,key:`svg-1`}]]),co=q(`outline`,`package`,`Package`,[[`path`,{d:`M12 3l8 4.5l0 9l-8 4.5l-8 -4.5l0 -9l8 -4.5`,key:`svg-0`}],[`path`,{d:`M12 12l8 -4.5`,key:`svg-1`}],[`path`,{d:`M12 12l0 9`,key:`svg-2`}],[`path`,{d:`M12 12l-8 -4.5`,key:`svg-3`}],[`path`,{d:`M16 5.25l-8 4.5`,key:`svg-4`}]]),lo=q(`outline`,`scale`,`Scale`,[[`path`,{d:`M7 20l10 0`,key:`svg-0`}],[`path`,{d:`M6 6l6 -1l6 1`,key:`svg-1`}],[`path`,{d:`M12 3l0 17`,key:`svg-2`}],[`path`,{d:`M9 12l-3 -6l-3 6a3 3 0 0 0 6 0`,key:`svg-3`}],[`path`,{d:`M21 12l-3 -6l-3 6a3 3 0 0 0 6 0`,key:`svg-4`}]]),uo=q(`outline`,`user-shield`,`UserShield`,[[`path`,{d:`M6 21v-2a4 4 0 0 1 4 -4h2`,key:`svg-0`}],[`path`,{d:`M22 16c0 4 -2.5 6 -3.5 6s-3.5 -2 -3.5 -6c1 0 2.5 -.5 3.5 -1.5c1 1 2.5 1.5 3.5 1.5`,key:`svg-1`}],[`path`,{d:`M8 7a4 4 0 1 0 8 0a4 4 0 0 0 -8 0`,key:`svg-2`}]]),es=q(`outline`,`wallet`,`Wallet`,[[`path`,{d:`M17 8v-3a1 1 0 0 0 -1 -1h-10a2 2 0 0 0 0 4h12a1 1 0 0 1 1 1v3m0 4v3a1 1 0 0 1 -1 1h-12a2 2 0 0 1 -2 -2v-12`,key:`svg-0`}],[`path`,{d:`M20 12v4h-4a2 2 0 0 1 0 -4h4`,key:`svg-1`}]]),ts=q(`outline`,`webhook`,`Webhook`,[[`path`,{d:`M4.876 13.61a4 4 0 1 0 6.124 3.39h6`,key:`svg-0`}],[`path`,{d:`M15.066 20.502a4 4 0 1 0 1.934 -7.502c-.706 0 -1.424 .179 -2 .5l-3 -5.5`,key:`svg-1`}],[`path`,{d:`M16 8a4 4 0 1 0 -8 0c0 1.506 .77 2.818 2 3.5l-3 5.5`,key:`svg-2`}]]),ns=q(`filled`,`circle-check-filled`,`CircleCheckFilled`,[[`path`,{d:`M17 3.34a10 10 0 1 1 -14.995 8.984l-.005 -.324l.005 -.324a10 10 0 0 1 14.995 -8.336zm-1.293 5.953a1 1 0 0 0 -1.32 -.083l-.094 .083l-3.293 3.292l-1.293 -1.292l-.094 -.083a1 1 0 0 0 -1.403 1.403l.083 .094l2 2l.094 .083a1 1 0 0 0 1.226 0l.094 -.083l4 -4l.083 -.094a1 1 0 0 0 -.083 -1.32z`,key:`svg-0`}]]),rs=e=>`/console/customers/${encodeURIComponent(e)}`,R=({customerId:e})=>e&&(f(`READ`)?G.jsx(d,{to:rs(e),children:e}):e),is=r(`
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
`),as={USER:L(`User`,`用户`),OPS:L(`Operations service`,`运营服务`),SYSTEM:L(`System`,`系统`)};function os({customerId:e}){let t=w(),n=t.text(`customer`,p.customerId),r=t.text(`operator`,L(`Operator`,`操作人`)),i=t.text(`action`,L(`Action`,`操作`)),a=t.text(`subject`,L(`Subject`,`对象`));return G.jsxs(P,{title:L(`Who did what, and why`,`操作记录`),children:[G.jsx(C,{filters:[...e?[]:[n],r,i,a]}),G.jsx(K,{query:is,variables:{customerId:e??n.value,operator:r.value,action:i.value,subject:a.value},select:e=>e.auditLog,empty:L(`No entries match.`,`没有符合条件的记录。`),columns:[[p.time,e=>Z(e.createdAt),`whole`],[L(`Operator`,`操作人`),e=>G.jsx(D,{note:F(as,e.caller),children:e.operator}),`whole`],[L(`Action`,`操作`),e=>G.jsx(D,{note:e.subject,children:e.action})],[p.customer,R],[p.reason,e=>G.jsx(D,{note:e.details.map(({key:e,value:t})=>`${e}: ${t}`).join(` · `),children:e.reason})]]})]})}var ss=r(`
  mutation ChannelCreate($input: PaymentChannelCreateInput!) {
    result: paymentChannelCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),cs=r(`
  mutation ChannelUpdate($input: PaymentChannelUpdateInput!) {
    result: paymentChannelUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ls=r(`
  mutation ChannelProbe($input: PaymentChannelInput!) {
    result: paymentChannelProbe(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),us=r(`
  mutation ChannelEnable($input: PaymentChannelInput!) {
    result: paymentChannelEnable(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ds=r(`
  mutation ChannelRelease($input: PaymentChannelInput!) {
    result: paymentChannelRelease(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ec=r(`
  mutation ChannelUnrelease($input: PaymentChannelInput!) {
    result: paymentChannelUnrelease(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),tc=r(`
  mutation ChannelDisable($input: PaymentChannelInput!) {
    result: paymentChannelDisable(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nc=r(`
  mutation ChannelDelete($input: PaymentChannelInput!) {
    result: paymentChannelDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),Q={gatewayUrl:L(`Gateway address`,`网关地址`),notifyUrl:L(`Callback address`,`回调地址`),returnUrl:L(`Return address`,`返回地址`)},rc=L(`Any change means that the channel must be probed again.`,`任何修改后都需要重新探测。`),ic=e=>({holder:M(L(`Account holder`,`户名`),{initial:e?.holder}),number:M(L(`Account number`,`账号`),{initial:e?.number}),bank:M(L(`Bank`,`开户行`),{initial:e?.bank}),branch:M(L(`Branch`,`支行`),{initial:e?.branch})});r(`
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
`);var ac=r(`
  query Channels {
    paymentChannels {
      ...Channel
    }
  }
`),oc=r(`
  query CredentialFields($provider: PaymentProvider!) {
    credentialFields(provider: $provider) {
      name
      secret
      optional
      help
    }
  }
`),sc={DRAFT:L(`Draft`,`草稿`),UNPROBED:L(`Needs a probe`,`待探测`),READY:L(`Ready`,`可启用`),PREVIEW:L(`Staff preview`,`员工预览`),RELEASED:L(`Open to customers`,`已对客户开放`)},cc=[[`credentialsReady`,L(`Credentials ready`,`凭据就绪`)],[`probePassed`,L(`Probe passed`,`探测通过`)],[`enabled`,L(`Enabled`,`已启用`)],[`released`,L(`Released`,`已发布`)]];function lc({channel:e}){let t=U(oc,{provider:e.provider}),{bankAccount:n}=e;return G.jsxs(P,{title:m(e),aside:G.jsx(N,{labels:sc,value:e.stage}),children:[G.jsx(X,{cols:{base:2,md:4},spacing:`xs`,children:cc.map(([t,n])=>G.jsxs(ue,{gap:6,wrap:`nowrap`,c:e[t]?`green.9`:`dimmed`,children:[e[t]?G.jsx(ns,{size:20,role:`img`,"aria-label":L(`Yes`,`是`)}):G.jsx(ro,{size:20,role:`img`,"aria-label":L(`No`,`否`)}),G.jsx(z,{size:`sm`,children:n})]},t))}),e.lastProbeFailure&&G.jsx(te,{color:`red`,title:L(`The last probe failed`,`上次探测失败`),children:e.lastProbeFailure}),G.jsx(er,{facts:[[L(`Receiving account`,`收款账户`),n&&[n.holder,n.number,n.bank,n.branch].join(` · `)],...e.credentials.map(({name:e,isSet:t,value:n})=>[e,t&&(n?.slice(0,80)??`••••••••`)]),[Q.gatewayUrl,e.gatewayUrl],[Q.notifyUrl,e.notifyUrl],[Q.returnUrl,e.returnUrl],[L(`Last probe`,`上次探测`),Z(e.lastProbeAt)]]}),f(`CONFIG`)&&G.jsx(A,{query:t,children:({credentialFields:t})=>G.jsx(dt,{quiet:!0,actions:function(e,t){let{id:n,enabled:r,released:i}=e,a=m(e),c=e.provider===`BANK_TRANSFER`,s=!c&&e.mode===`LIVE`,F=e.credentialsReady&&e.probePassed,l=(e,t,r,i=!1)=>_({label:t,subject:a,explain:r,danger:i,run:()=>V(e,{id:n})});return[c&&_({label:p.edit,subject:a,confirm:!0,fields:ic(e.bankAccount),run:e=>V(cs,{id:n,bankAccount:e})}),s&&function(e,t){let n=t=>e.credentials.find(e=>e.name===t),r=t.map(({name:e,secret:t,optional:r,help:i})=>{let a=t&&n(e)?.isSet,c=M(e,{lines:2,initial:n(e)?.value,hint:a?`${i} ${L(`Blank keeps the stored secret.`,`留空则保留已存的密钥。`)}`:i});return[e,a||r?T(c):c]});return _({label:L(`Set credentials`,`填写凭据`),subject:m(e),explain:rc,fields:Object.fromEntries(r),run:r=>V(cs,{id:e.id,credentials:t.filter(({name:e,secret:t})=>r[e]||!t&&n(e)?.isSet).map(({name:e})=>({name:e,value:r[e]??``}))})})}(e,t),s&&function(e){let t=t=>T(M(Q[t],{initial:e[t],hint:L(`Blank means the usual one.`,`留空则使用默认地址。`)}));return _({label:L(`Set addresses`,`设置地址`),subject:m(e),explain:rc,fields:{gatewayUrl:t(`gatewayUrl`),notifyUrl:t(`notifyUrl`),returnUrl:t(`returnUrl`)},run:({gatewayUrl:t,notifyUrl:n,returnUrl:r})=>V(cs,{id:e.id,gatewayUrl:t??``,notifyUrl:n??``,returnUrl:r??``})})}(e),s&&e.credentialsReady&&l(ls,L(`Probe`,`探测`),L(`Tries the credentials at the provider. No money moves.`,`向支付机构验证凭据，不会发生资金变动。`)),!r&&F&&l(us,p.enable,L(`Staff can then use it, and the provider's other mode is disabled.`,`启用后仅员工可用，同一支付机构的另一模式将被停用。`)),r&&!i&&F&&l(ds,L(`Release`,`发布`),L(`Every customer can then use it.`,`发布后所有客户均可使用。`)),i&&l(ec,L(`Back to preview`,`撤回预览`),L(`Only staff can then use it.`,`撤回后仅员工可用。`)),r&&l(tc,p.disable,L(`New orders stop. Open ones can still be paid.`,`不再接受新订单，已有订单仍可支付。`),!0),!r&&l(nc,p.delete,L(`The channel and its credentials are deleted for good.`,`渠道及其凭据将被永久删除。`),!0)]}(e,t)})})]})}var uc=r(`
  mutation WalletAdjust($input: WalletAdjustInput!) {
    result: walletAdjust(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),dc=r(`
  mutation WalletSetCreditLimit($input: WalletSetCreditLimitInput!) {
    result: walletSetCreditLimit(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),el=r(`
  mutation WalletSetGrace($input: WalletSetGraceInput!) {
    result: walletSetGrace(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),tl=r(`
  mutation CustomerSetTier($input: CustomerSetTierInput!) {
    result: customerSetTier(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nl=r(`
  mutation CustomerSetThrottled($input: CustomerSetThrottledInput!) {
    result: customerSetThrottled(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rl=r(`
  mutation CustomerSetStatus($input: CustomerSetStatusInput!) {
    result: customerSetStatus(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),il=r(`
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
`),al=r(`
  query ExistingCustomer($id: ID!) {
    customer(id: $id) {
      name
    }
  }
`),ol=r(`
  mutation CustomerPut($input: CustomerPutInput!) {
    result: customerPut(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),sl=r(`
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
`),cl=r(`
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
`),ll=[[`pendingTransfers`,L(`Bank transfers to confirm`,`待确认的银行转账`),`/console/orders?status=PENDING&provider=BANK_TRANSFER`],[`openRefunds`,L(`Open refunds`,`未完成的退款`),`/console/refunds`],[`openStrayPayments`,L(`Stray payments to resolve`,`待处理的异常款项`),`/console/stray-payments?status=OPEN`],[`failedWebhooks`,L(`Failed webhook deliveries`,`投递失败的 Webhook`),`/console/webhooks?status=FAILED`],[`reconciliationGaps`,L(`Reconciliation gaps`,`对账差异`),`/console/reconciliation`]];function ul({to:e,label:t,count:n,color:r}){let i=n?r:`gray`;return G.jsx(l,{component:sn,href:e,label:t,px:`xs`,rightSection:G.jsx(se,{variant:`light`,size:`lg`,color:i,c:`${i}.9`,children:n})})}var dl=r(`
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
`),eu=r(`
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
`),tu=r(`
  mutation PriceVersionPublish($input: PriceVersionPublishInput!) {
    result: priceVersionPublish(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nu=e=>[e.model,e.meter,e.unitSize,ct(e.unitPrice),e.priority].join(/[,，]/.test(e.model+e.meter)?`	`:`, `),ru=e=>L(`Version ${e}`,`版本 ${e}`),iu=r(`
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
`),au=r(`
  mutation ProductSet($input: ProductSetInput!) {
    result: productSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ou=r(`
  mutation ProductSetPrice($input: ProductSetPriceInput!) {
    result: productSetPrice(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),su=e=>({name:M(p.name,{initial:e?.name}),periodDays:T(x(L(`Days in a period`,`每期天数`),{least:1,initial:e?.plan?.periodDays,hint:L(`Only for a plan that can be subscribed to.`,`仅订阅套餐需要填写。`)})),credit:T(y(L(`Credit for each period`,`每期额度`),{initial:e?.plan?.credit}))});async function cu({code:e,name:t,periodDays:n,credit:r}){let i=n&&r?{periodDays:n,credit:r}:null;if(!i&&(n||r))throw new le(`INVALID_INPUT`,L(`A plan needs both its days and its credit.`,`套餐须同时填写每期天数和每期额度。`),[r?`periodDays`:`credit`]);return V(au,{code:e,name:t,plan:i})}var lu=e=>[_({label:L(`Set price`,`设置价格`),subject:e.name,confirm:!0,explain:L(`A blank price takes it off sale.`,`价格留空则下架。`),fields:{price:T(y(p.price,{decimals:2,initial:e.price})),effectiveFrom:T(i(L(`Starts`,`生效时间`),{hint:L(`Blank means now.`,`留空则立即生效。`)}))},run:t=>V(ou,{code:e.code,...t})}),_({label:p.edit,subject:e.code,explain:L(`Running subscriptions keep their terms.`,`进行中的订阅不受影响。`),fields:su(e),run:t=>cu({code:e.code,...t})})],uu=r(`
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
`),du=r(`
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
`),ed=r(`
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
`),td=r(`
  mutation ReconciliationStart($input: ReconciliationStartInput!) {
    result: reconciliationStart(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),nd=r(`
  mutation WalletRepair($input: WalletRepairInput!) {
    result: walletRepair(input: $input) {
      repaired
      userErrors {
        ...Refusal
      }
    }
  }
`),rd={CASH:L(`Cash`,`现金`),GRANT:L(`Grant`,`赠送额度`),KEY_DAY:L(`A key's day`,`密钥日消费`),KEY_WEEK:L(`A key's week`,`密钥周消费`),KEY_MONTH:L(`A key's month`,`密钥月消费`),KEY_TOTAL:L(`A key's total`,`密钥总消费`)};async function id(e){let t=null;for(let n=!0;n;){let{reconciliations:r}=await s(du,{after:t});for(let{cursor:n,node:i}of r.edges){if(i.id===e)return t;t=n}n=r.pageInfo.hasNextPage}return t}function ad({id:e,createdAt:t}){let n=ne({queryKey:[`cursor before run`,e],queryFn:()=>id(e)});return G.jsx(P,{title:L(`Gaps found at ${Z(t)}`,`${Z(t)} 发现的差异`),children:G.jsx(A,{query:n,children:t=>G.jsx(K,{query:ed,variables:{runsAfter:t},select:t=>t.reconciliations.nodes.find(t=>t.id===e)?.gaps,empty:L(`No gaps.`,`没有差异。`),columns:[[p.customer,R],[p.kind,e=>G.jsx(D,{note:e.subject,children:F(rd,e.kind)})],[L(`Cached`,`缓存值`),e=>Y(e.cached),`figure`],[L(`Ledger`,`流水合计`),e=>Y(e.ledger),`figure`]],actions:({customerId:e,kind:t,cached:n,ledger:r})=>[f(`WALLET`)&&t===`CASH`&&v({label:L(`Repair`,`修复`),subject:`${e} · ${Y(lt(r,n))}`,explain:L(`The cached cash is pulled back to the ledger's sum.`,`将缓存的现金余额校正为流水合计。`),run:({reason:t},i)=>V(nd,{customerId:e,marker:i,reason:t,amount:lt(r,n)}),outcome:({repaired:e})=>!e&&L(`There was nothing left to repair.`,`已无需修复。`)})]})})})}var od=r(`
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
`),sd=r(`
  mutation RefundApprove($input: RefundApproveInput!) {
    result: refundApprove(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),cd=r(`
  mutation RefundReject($input: RefundRejectInput!) {
    result: refundReject(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ld=r(`
  mutation RefundSettle($input: RefundSettleInput!) {
    result: refundSettle(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`);function ud({number:e,customerId:t,amount:n,status:r}){let i=`${t} · ${Y(n)} · ${e}`,a=(t,n,a)=>f(`PAYOUT`)&&(r===`PROCESSING`||r===`UNKNOWN`)&&v({label:n,subject:i,explain:a,danger:!t,reasonHint:L(`The evidence, such as the bank's reference.`,`请填写凭据，如银行流水号。`),run:({reason:n})=>V(ld,{number:e,paidOut:t,reason:n})});return[r===`REQUESTED`&&f(`PAYOUT`)&&_({label:L(`Approve`,`批准`),subject:i,explain:L(`The money leaves the wallet now, and the channel pays it out. Send a bank transfer's refund yourself, and then mark it paid.`,`款项将立即从钱包扣除并由渠道退回。银行转账的退款需自行汇出，再标记为已退款。`),run:()=>V(sd,{number:e})}),r===`REQUESTED`&&f(`WALLET`,`PAYOUT`)&&v({label:L(`Reject`,`驳回`),subject:i,danger:!0,reasonHint:L(`The customer sees it.`,`客户可以看到。`),run:({reason:t})=>V(cd,{number:e,reason:t})}),a(!0,L(`Mark paid`,`标记已退款`),L(`Only if the payer has the money.`,`仅在付款人已收到退款时使用。`)),a(!1,L(`Mark failed`,`标记失败`),L(`The money returns to the wallet. Only for a bank transfer's refund.`,`款项将退回钱包。仅适用于银行转账的退款。`))]}var dd=r(`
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
`),ef=r(`
  mutation StaffSet($input: StaffSetInput!) {
    result: staffSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),tf={READ:L(`READ: see every customer, ledger and log`,`READ：查看所有客户、流水和日志`),WALLET:L(`WALLET: change customers and wallets`,`WALLET：修改客户和钱包`),CONFIG:L(`CONFIG: change how the platform is set up`,`CONFIG：修改平台配置`),PAYOUT:L(`PAYOUT: confirm transfers and send money out`,`PAYOUT：确认转账和对外付款`),STAFF:L(`STAFF: manage staff`,`STAFF：管理员工`)},nf=L(`Scopes`,`权限`),rf=(e,t)=>({scopes:j(nf,tf,{initial:e,locked:Object.keys(tf).filter(t=>!f(t)&&!e.includes(t)),hint:L(`None implies another. You can give only those that you hold.`,`各项权限互不包含。你只能授予自己拥有的权限。`)}),active:rr(L(`Active`,`在职`),{initial:t})});r(`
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
`);var af={CASH:L(`Cash`,`现金`),SUBSIDY:L(`Subsidy`,`补贴`),GIFT:L(`Gift`,`赠金`)},of=L(`Scenario`,`场景`),sf=r(`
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
`),cf={SCOPE:L(`Stall or meal not allowed`,`档口或餐次不允许`),COUNT:L(`Count used up`,`次数已用完`),INSUFFICIENT_BALANCE:L(`Too little money`,`余额不足`),CUSTOMER_NOT_ACTIVE:L(`Banned or closed`,`客户已封禁或注销`),UNKNOWN_DINER:L(`Unknown diner`,`未知人员`),CLOCK_DRIFT:L(`Wrong clock`,`终端时间偏差`)};function lf({store:e}){let t=w(),n=t.text(`diner`,p.dinerNo),r=t.choice(`reason`,p.reason,cf),i=t.tick(`offline`,L(`Only those to settle`,`仅看待人工结算`));return G.jsxs(P,{title:L(`What was refused`,`被拦截的消费`),children:[G.jsx(C,{filters:[n,r,i]}),G.jsx(K,{query:sf,variables:{id:e.id,dinerNo:n.value,reason:r.value,offline:i.value||void 0},select:e=>e.store?.blockLog,empty:L(`No refusals match.`,`没有符合条件的拦截记录。`),columns:[[p.time,t=>G.jsx(D,{note:t.traceId,children:Z(t.purchasedAt,e.timeZone)}),`whole`],[p.dinerNo,e=>G.jsx(D,{note:R(e),children:e.dinerNo})],[p.stall,e=>e.stall],[p.reason,e=>G.jsx(D,{note:e.message,children:[F(cf,e.reason),e.limitName].filter(Boolean).join(` · `)})],[L(`Balances`,`账户余额`),e=>I(e.maskedBalances.map(({key:e,value:t})=>`${F(af,e.toUpperCase())} ${t}`))],[p.amount,e=>G.jsx(D,{note:e.offline&&L(`Offline: to settle`,`离线，待人工结算`),children:Y(e.amount)}),`figure`]]})]})}var uf=r(`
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
`),df=r(`
  mutation DinerSet($input: DinerSetInput!) {
    result: dinerSet(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ep=r(`
  mutation DinerEnrol($input: DinerEnrolInput!) {
    result: dinerEnrol(input: $input) {
      enrolled
      updated
      userErrors {
        ...Refusal
      }
    }
  }
`),tp=r(`
  mutation DinerEnd($input: DinerEndInput!) {
    result: dinerEnd(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),np=r(`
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
`);function rp(e){let[,t,n]=/^(\d{4})\s*[-/.年]\s*(0?[1-9]|1[0-2])\s*月?$/.exec(nt(e))??[];if(!t||!n)throw new tt(L(`Write a month as YYYY-MM.`,`月份请写作 YYYY-MM。`));return`${t}-${n.padStart(2,`0`)}`}var ip=e=>_({label:L(`Add diner`,`添加人员`),fields:{dinerNo:M(p.dinerNo),customerId:M(p.customerId,{hint:L(`The customer who pays.`,`由此客户付款。`)}),department:T(M(p.department))},run:t=>V(df,{storeId:e,...t})}),ap=e=>_({label:L(`Enrol many`,`批量导入`),confirm:!0,explain:L(`Up to 1,000 at once, all or nothing. Their customers must exist.`,`每次最多 1000 人，全部成功或全部不生效。对应的客户须已存在。`),fields:{diners:re(L(`Diners`,`就餐人员`),{least:2,most:3,hint:L(`One a line: diner number, customer ID, department. You can paste from a spreadsheet.`,`每行一人：就餐编号、客户 ID、部门。可从表格直接粘贴。`)},([e=``,t=``,n])=>({dinerNo:e,customerId:t,department:n||null}))},run:t=>V(ep,{storeId:e,...t}),outcome:({enrolled:e,updated:t})=>G.jsx(er,{facts:[[L(`Newly enrolled`,`新增`),String(e)],[L(`Changed department`,`更新部门`),String(t)]]})}),op=e=>v({label:L(`Issue subsidy`,`发放补贴`),subject:e.name,explain:L(`It can be spent during its month. Sending it again reaches only those who have not had it.`,`补贴仅在当月有效。重复提交只会发给尚未领取的人。`),reasonHint:L(`The diners see it too.`,`就餐人员也能看到。`),fields:{amount:y(L(`Amount for each diner`,`每人金额`)),month:a(M(L(`Month`,`月份`),{initial:et(Date.now(),e.timeZone).slice(0,7)}),rp,String),department:T(M(p.department,{hint:L(`Blank means the whole store.`,`留空则发给整个门店。`)})),batch:T(M(L(`Batch`,`批次`),{hint:L(`Name one to give a further subsidy in the same month.`,`同月再次发放时请填写批次名。`)}))},run:t=>V(np,{storeId:e.id,...t}),outcome:e=>G.jsx(er,{facts:[[L(`Got it now`,`本次发放`),String(e.issued)],[L(`Had it before`,`此前已发放`),String(e.alreadyIssued)],[L(`Of those, with another amount`,`其中金额不同`),String(e.mismatched)],[L(`Skipped as closed`,`已注销而跳过`),String(e.skipped)]]})});function sp({store:e}){let t=w(),n=t.text(`search`,L(`Number or customer ID`,`编号或客户 ID`)),r=t.text(`department`,p.department),i=t.tick(`ended`,L(`Show ended`,`显示已停用`));return G.jsxs(P,{title:L(`Who eats here`,`人员名单`),actions:[f(`CONFIG`)&&ip(e.id),f(`CONFIG`)&&ap(e.id),f(`WALLET`)&&op(e)],children:[G.jsx(C,{filters:[n,r,i]}),G.jsx(K,{query:uf,variables:{id:e.id,search:n.value,department:r.value,includeEnded:i.value},select:e=>e.store?.diners,empty:L(`No diners match.`,`没有符合条件的人员。`),columns:[[p.dinerNo,e=>e.dinerNo],[p.customer,R],[p.department,e=>e.department],[L(`Held`,`持有时间`),e=>`${Z(e.createdAt)} → ${Z(e.endedAt)||L(`now`,`至今`)}`]],actions:({id:t,dinerNo:n,customerId:r,department:i,endedAt:a})=>f(`CONFIG`)&&!a?[_({label:p.edit,subject:n,fields:{department:T(M(p.department,{initial:i}))},run:t=>V(df,{storeId:e.id,dinerNo:n,customerId:r,...t})}),_({label:L(`End`,`停用`),danger:!0,subject:`${n} · ${r}`,explain:L(`The number may then go to someone else.`,`停用后该编号可分配给他人。`),run:()=>V(tp,{id:t})})]:[]})]})}var cp=r(`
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
`),lp=r(`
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
`),up=r(`
  mutation PurchaseVoid($input: PurchaseVoidInput!) {
    result: purchaseVoid(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),dp={PAID:L(`Paid`,`已支付`),VOIDED:L(`Voided`,`已撤销`)},em=L(`Day`,`日期`);function tm({store:e}){let t=w().period(),n=U(cp,{id:e.id,from:t.from,to:t.to}),r=n.data?.store?.sales??[],i=Y(ut(r.map(e=>e.amount)));return G.jsxs(P,{title:L(`By day and stall`,`按日期和档口`),hint:n.data&&L(`${i} in all, without voided purchases.`,`合计 ${i}，不含已撤销的消费。`),children:[G.jsx(C,{filters:[t]}),G.jsx(A,{query:n,children:()=>G.jsx(ia,{rows:r,empty:L(`Nothing was sold in this period.`,`这段时间没有销售。`),columns:[[em,e=>e.day,`whole`],[p.stall,e=>e.stall],[L(`Purchases`,`笔数`),e=>e.purchases,`figure`],[p.amount,e=>Y(e.amount),`figure`]]})})]})}function nm({store:e}){let t=w().day(`day`,em);return G.jsxs(P,{title:L(`What was accepted`,`已接受的消费`),children:[G.jsx(C,{filters:[t]}),G.jsx(K,{query:lp,variables:{id:e.id,day:t.value},select:e=>e.store?.purchases,empty:L(`No purchases match.`,`没有符合条件的消费。`),columns:[[p.time,t=>G.jsx(D,{note:t.ref,children:Z(t.purchasedAt,e.timeZone)}),`whole`],[p.dinerNo,e=>G.jsx(D,{note:R(e),children:e.dinerNo})],[p.stall,e=>G.jsx(D,{note:e.meal,children:e.stall})],[p.status,e=>G.jsx(D,{note:e.offline&&L(`Uploaded later`,`离线补传`),children:G.jsx(N,{labels:dp,value:e.voidedAt?`VOIDED`:`PAID`})})],[p.amount,e=>Y(e.amount),`figure`]],actions:({id:e,dinerNo:t,amount:n,voidedAt:r})=>[f(`WALLET`)&&!r&&v({label:L(`Void`,`撤销`),danger:!0,subject:`${t} · ${Y(n)}`,explain:L(`The money goes back, and the purchase no longer counts.`,`款项将退回，且不再计入消费次数。`),run:({reason:t})=>V(up,{id:e,reason:t})})]})]})}r(`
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
`);var rm=r(`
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
`),im=r(`
  mutation LimitCreate($input: SpendingLimitCreateInput!) {
    result: spendingLimitCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),am=r(`
  mutation LimitUpdate($input: SpendingLimitUpdateInput!) {
    result: spendingLimitUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),om=r(`
  mutation LimitDelete($input: SpendingLimitDeleteInput!) {
    result: spendingLimitDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),sm=L(`Accounts`,`适用账户`);function cm(e,t){let n=L(`With none ticked, all are allowed.`,`不勾选则全部允许。`),r=e.giftEnabled?``:L(` To use Gift, switch it on under Edit store.`,`如需选择赠金，请先在“编辑门店”中开启。`);return{name:M(p.name,{initial:t?.name,hint:L(`The till shows it when it refuses.`,`终端拒绝消费时会显示此名称。`)}),accountTypes:j(sm,af,{required:!0,initial:t?.accountTypes??[`CASH`,`SUBSIDY`],locked:e.giftEnabled?[]:[`GIFT`],hint:L(`The limit is in force while any of these has money.`,`任一所选账户有余额时，此限制即生效。`)+r}),maxPurchasesPerMeal:T(x(L(`Most purchases in a meal`,`每餐最多次数`),{initial:t?.maxPurchasesPerMeal,hint:L(`A blank count is unlimited.`,`次数留空表示不限。`)})),maxPurchasesPerDay:T(x(L(`Most purchases in a day`,`每日最多次数`),{initial:t?.maxPurchasesPerDay})),maxPurchasesPerMonth:T(x(L(`Most purchases in a month`,`每月最多次数`),{initial:t?.maxPurchasesPerMonth})),allowedStalls:j(L(`Allowed stalls`,`允许的档口`),ar(e.stalls),{initial:t?.allowedStalls,hint:n}),allowedMeals:j(L(`Allowed meals`,`允许的餐次`),ar(e.mealPeriods.map(e=>e.code)),{initial:t?.allowedMeals,hint:n}),departments:S(L(`Departments`,`适用部门`),{initial:t?.departments,hint:L(`With no departments and no diners, it applies to everyone.`,`部门和就餐编号都留空则适用于所有人。`)}),dinerNos:S(L(`Diner numbers`,`适用就餐编号`),{initial:t?.dinerNos}),scenario:M(of,{initial:t?.scenario??`dining`})}}function lm({maxPurchasesPerMeal:e,maxPurchasesPerDay:t,maxPurchasesPerMonth:n}){let r=[[e,L(`${e} a meal`,`每餐 ${e} 次`)],[t,L(`${t} a day`,`每日 ${t} 次`)],[n,L(`${n} a month`,`每月 ${n} 次`)]];return I(r.filter(([e])=>typeof e==`number`).map(([,e])=>e))||p.unlimited}function um({store:e}){let t=_({label:L(`Add limit`,`添加限制`),fields:cm(e),run:t=>V(im,{storeId:e.id,...t})});return G.jsx(P,{title:L(`Where, when and how often diners may buy`,`消费的地点、时段与次数`),actions:[f(`CONFIG`)&&t],children:G.jsx(K,{query:rm,variables:{id:e.id},select:e=>e.store?.spendingLimits,empty:L(`No limits: every purchase is allowed.`,`暂无限制，所有消费均被允许。`),columns:[[p.name,e=>G.jsx(D,{note:e.scenario,children:e.name})],[sm,e=>I(e.accountTypes.map(e=>F(af,e)))],[L(`Applies to`,`适用人员`),e=>I([...e.departments,...e.dinerNos])||L(`Everyone`,`所有人`)],[L(`Allows`,`允许范围`),e=>G.jsx(D,{note:I(e.allowedMeals)||L(`Any time`,`所有时段`),children:I(e.allowedStalls)||L(`Any stall`,`所有档口`)})],[L(`Purchases`,`次数`),lm],[p.status,e=>G.jsx(k,{on:e.enabled})]],actions:f(`CONFIG`)?t=>[_({label:p.edit,subject:t.name,fields:cm(e,t),run:e=>V(am,{id:t.id,...e})}),_({label:t.enabled?p.disable:p.enable,subject:t.name,run:()=>V(am,{id:t.id,enabled:!t.enabled})}),_({label:p.delete,danger:!0,subject:t.name,explain:L(`The block log keeps its name.`,`拦截日志仍会保留其名称。`),run:()=>V(om,{id:t.id})})]:void 0})})}var dm=r(`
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
`),eh=r(`
  mutation TerminalCreate($input: TerminalCreateInput!) {
    result: terminalCreate(input: $input) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`),th=r(`
  mutation TerminalReissue($input: TerminalReissueTokenInput!) {
    result: terminalReissueToken(input: $input) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`),nh=r(`
  mutation TerminalRevoke($input: TerminalRevokeInput!) {
    result: terminalRevoke(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),rh={ACTIVE:L(`Active`,`正常`),REVOKED:L(`Revoked`,`已吊销`)};function ih({store:e}){let t=_({label:L(`Add terminal`,`添加终端`),fields:{stall:b(p.stall,ar(e.stalls)),scenario:M(of,{initial:`dining`})},run:t=>V(eh,{storeId:e.id,...t}),outcome:({token:e})=>h(e)}),n=L(`Its present token stops working at once.`,`其当前令牌将立即失效。`);return G.jsx(P,{title:L(`Tills and their tokens`,`终端及其令牌`),actions:[f(`CONFIG`)&&t],children:G.jsx(K,{query:dm,variables:{id:e.id},select:e=>e.store?.terminals,empty:L(`No terminals.`,`暂无终端。`),columns:[[`ID`,e=>e.id],[p.stall,e=>e.stall],[of,e=>e.scenario],[p.status,e=>G.jsx(N,{labels:rh,value:e.revokedAt?`REVOKED`:`ACTIVE`})],[p.created,e=>Z(e.createdAt),`whole`]],actions:({id:e,stall:t,revokedAt:r})=>f(`CONFIG`)?[_({label:L(`New token`,`更换令牌`),subject:`${t} · ${e}`,explain:n,run:()=>V(th,{id:e}),outcome:({token:e})=>h(e)}),!r&&_({label:L(`Revoke`,`吊销`),danger:!0,subject:`${t} · ${e}`,explain:n,run:()=>V(nh,{id:e})})]:[]})})}var ah=r(`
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
`),oh=r(`
  query StorePage($id: ID!) {
    store(id: $id) {
      ...Store
    }
  }
`),sh=r(`
  mutation StoreCreate($input: StoreCreateInput!) {
    result: storeCreate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ch=r(`
  mutation StoreUpdate($input: StoreUpdateInput!) {
    result: storeUpdate(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),$={stalls:L(`Stalls`,`档口`),meals:L(`Meals`,`餐次`),timeZone:L(`Time zone`,`时区`)},lh=e=>I(e.mealPeriods.map(e=>`${e.code} ${e.from}–${e.until}`)),uh=e=>({name:M(p.name,{initial:e?.name}),timeZone:M($.timeZone,{initial:e?.timeZone??un().timeZone}),stalls:S($.stalls,{initial:e?.stalls}),mealPeriods:T(re($.meals,{least:3,most:3,initial:e?.mealPeriods.map(e=>[e.code,e.from,e.until].join(`, `)).join(`
`),hint:L(`One a line, as in: lunch, 11:00, 14:00`,`每行一个，如：lunch, 11:00, 14:00`)},([e=``,t=``,n=``])=>({code:e,from:it(t),until:it(n)}))),giftEnabled:rr(L(`Let spending limits name the gift account`,`允许消费限制使用赠金账户`),{initial:e?.giftEnabled})}),dh=r(`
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
`),eg=r(`
  mutation StrayPaymentResolve($input: StrayPaymentResolveInput!) {
    result: strayPaymentResolve(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),tg={OPEN:L(`Open`,`待处理`),CREDITED:L(`Credited`,`已入账`),RETURNED:L(`Returned`,`已退回`),DISMISSED:L(`Dismissed`,`已忽略`)},ng={CLOSED_ORDER:L(`The order was closed`,`订单已关闭`),CLOSED_WALLET:L(`The customer was closed`,`客户已注销`),WRONG_AMOUNT:L(`Wrong amount or currency`,`金额或币种不符`),REFUNDED_AT_CHANNEL:L(`Refunded at the channel`,`已在渠道退款`),REPORTED:L(`Reported by an operator`,`人工登记`),UNDECIDED:L(`The channel gave no answer`,`渠道未给出结果`)},rg=e=>`${ct(e.amount)} ${e.currency}`,ig=r(`
  query WebhookEndpoints {
    webhookEndpoints {
      id
      url
      description
      eventTypes
      enabled
    }
  }
`),ag=r(`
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
`),og=r(`
  mutation WebhookCreate($input: WebhookEndpointCreateInput!) {
    result: webhookEndpointCreate(input: $input) {
      secret
      userErrors {
        ...Refusal
      }
    }
  }
`),sg=r(`
  mutation WebhookUpdate($input: WebhookEndpointUpdateInput!) {
    result: webhookEndpointUpdate(input: $input) {
      secret
      userErrors {
        ...Refusal
      }
    }
  }
`),cg=r(`
  mutation WebhookDelete($input: WebhookEndpointDeleteInput!) {
    result: webhookEndpointDelete(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),lg=r(`
  mutation WebhookRedeliver($input: WebhookRedeliverInput!) {
    result: webhookRedeliver(input: $input) {
      userErrors {
        ...Refusal
      }
    }
  }
`),ug={CUSTOMER_STATE_CHANGED:L(`State changed`,`客户状态变更`),CUSTOMER_LOW_BALANCE:L(`Low balance`,`余额较低`),CUSTOMER_DEBT_AGED:L(`Debt aged`,`长期欠款`),ORDER_PAID:L(`Order paid`,`订单已支付`),ORDER_NEEDS_PERSON:L(`Stray payment`,`异常款项`),REFUND_FINISHED:L(`Refund finished`,`退款结束`),SUBSCRIPTION_RENEWED:L(`Subscription renewed`,`订阅已续期`),SUBSCRIPTION_ENDED:L(`Subscription ended`,`订阅已结束`),RECONCILIATION_GAP:L(`Reconciliation gap`,`对账差异`)},dg={PENDING:L(`Pending`,`待投递`),DELIVERED:L(`Delivered`,`已送达`),FAILED:L(`Failed`,`失败`)},e_=L(`Endpoint`,`接收端点`),t_=L(`Events`,`事件`),n_=e=>({url:M(`URL`,{initial:e?.url}),description:T(M(L(`Description`,`说明`),{initial:e?.description})),eventTypes:j(t_,ug,{initial:e?.eventTypes,hint:L(`With none ticked, it gets all.`,`不勾选则接收全部事件。`)})});function r_(e){let{id:t,url:n,enabled:r}=e;return[_({label:p.edit,fields:n_(e),run:e=>V(sg,{id:t,...e,description:e.description??``})}),_({label:r?p.disable:p.enable,subject:n,explain:L(`While it is disabled it gets no new event.`,`停用期间不会收到新事件。`),run:()=>V(sg,{id:t,enabled:!r})}),_({label:L(`Replace secret`,`更换密钥`),subject:n,danger:!0,explain:L(`The old secret stops signing at once.`,`旧密钥将立即停止用于签名。`),run:()=>V(sg,{id:t,rotateSecret:!0}),outcome:({secret:e})=>h(e)}),_({label:p.delete,subject:n,danger:!0,explain:L(`Its deliveries are deleted too.`,`其投递记录也将被删除。`),run:()=>V(cg,{id:t})})]}function i_({urls:e}){let t=w(),n=t.choice(`endpoint`,e_,e),r=t.choice(`status`,p.status,dg);return G.jsxs(P,{title:L(`Deliveries of the last 30 days`,`近 30 天的投递记录`),children:[G.jsx(C,{filters:[n,r]}),G.jsx(K,{query:ag,variables:{endpointId:n.value,status:r.value},select:e=>e.webhookDeliveries,changing:e=>e.status===`PENDING`,empty:L(`No deliveries match.`,`没有符合条件的投递记录。`),columns:[[p.time,e=>Z(e.createdAt),`whole`],[L(`Event`,`事件`),t=>G.jsx(D,{note:e[t.endpointId],children:G.jsxs(`details`,{children:[G.jsx(`summary`,{children:F(ug,t.eventType)}),G.jsx(`pre`,{children:t.payload})]},t.id)})],[p.customer,R],[p.status,e=>G.jsx(D,{note:e.lastResult,children:G.jsx(N,{labels:dg,value:e.status})})],[L(`Attempts`,`尝试次数`),({attempts:e,nextAttemptAt:t})=>G.jsx(D,{note:t&&L(`Next: `,`下次：`)+Z(t),children:e}),`figure`]],actions:({id:e,eventId:t,status:n})=>[f(`CONFIG`)&&n!==`PENDING`&&_({label:L(`Redeliver`,`重新投递`),subject:t,explain:L(`It is sent again under the same event ID.`,`将以相同的事件 ID 再次发送。`),run:()=>V(lg,{id:e})})]})]})}var a_=[{to:`/console`,label:L(`Overview`,`概览`),icon:lr,scopes:[`READ`],Content:function(){let e=w().period(),t=U(cl,{from:e.from,to:e.to},()=>6e4);return G.jsxs(G.Fragment,{children:[G.jsx(C,{filters:[e]}),G.jsx(A,{query:t,children:({overview:e})=>{let t=e.customersByState.reduce((e,t)=>e+t.customers,0);return G.jsxs(G.Fragment,{children:[G.jsx(an,{figures:[{label:L(`Paid in`,`充值收入`),value:Y(e.paidIn),note:L(`Orders that were credited`,`已入账的订单`)},{label:L(`Refunded`,`退款支出`),value:Y(e.refunded),note:L(`Cash paid back`,`已退回的现金`)},{label:L(`Charged`,`用量扣费`),value:Y(e.charged),note:L(`Usage, less reversals`,`已扣除冲正`)},{label:L(`Granted`,`发放额度`),value:Y(e.granted),note:L(`Gifts, subsidies and plans`,`赠金、补贴与订阅`)}]}),G.jsxs(X,{cols:{base:1,md:2},children:[G.jsx(P,{title:L(`Needs a person`,`待人工处理`),children:G.jsx(`div`,{children:ll.map(([t,n,r])=>G.jsx(ul,{to:r,label:n,count:e[t],color:`orange`},t))})}),G.jsxs(P,{title:L(`Customers by state`,`客户状态分布`),children:[G.jsx(dr.Root,{size:`md`,"aria-hidden":!0,children:e.customersByState.map(e=>G.jsx(dr.Section,{value:100*e.customers/(t||1),color:`${ee(e.state)}.6`},e.state))}),G.jsx(`div`,{children:e.customersByState.map(({state:e,customers:t})=>G.jsx(ul,{to:`/console/customers?state=${e}`,label:F(H,e),count:t,color:ee(e)},e))})]})]})]})}})]})}},{to:`/console/customers`,label:L(`Customers`,`客户`),icon:ei,scopes:[`READ`],Content:function(){let e=w(),t=e.text(`search`,L(`Name or ID`,`名称或 ID`)),n=e.choice(`state`,p.status,H),r=e.choice(`tier`,p.tier,W);return G.jsxs(P,{title:L(`Find a customer`,`查找客户`),actions:[f(`WALLET`)&&_({label:L(`Add customer`,`添加客户`),fields:{id:M(p.customerId,{hint:L(`Letters, digits, '.', '_' and '-'.`,`可用字母、数字及 . _ -`)}),name:M(p.name),kind:b(p.kind,ie),owner:T(M(L(`Owner's user ID`,`所有者的用户 ID`))),signupGift:rr(L(`Give the sign-up gift`,`发放注册赠金`),{initial:!0})},run:async e=>{let{customer:t}=await s(al,{id:e.id});if(t)throw new le(`CONFLICT`,L(`${t.name} already has this ID.`,`此 ID 已被 ${t.name} 使用。`),[`id`]);await V(ol,e),nn(rs(e.id))}})],children:[G.jsx(C,{filters:[t,n,r]}),G.jsx(K,{query:il,variables:{search:t.value,state:n.value,tier:r.value},select:e=>e.customers,empty:L(`No customers match.`,`没有符合条件的客户。`),columns:[[p.customer,e=>G.jsx(D,{note:e.id,children:G.jsx(d,{to:rs(e.id),children:e.name})})],[p.status,e=>G.jsx(N,{labels:H,value:e.wallet.state})],[p.kind,e=>F(ie,e.kind)],[p.tier,e=>F(W,e.tier)],[L(`Cash`,`现金余额`),e=>Y(e.wallet.cashBalance),`figure`],[L(`Available`,`可用额度`),e=>Y(e.wallet.available),`figure`]]})]})},Detail:function({id:e}){return G.jsx(A,{query:ti(e),children:({customer:t})=>{if(!t)return G.jsx(o,{});let n=ra(t,`console`);return G.jsxs(G.Fragment,{children:[G.jsx(u,{title:n.name,badge:G.jsx(N,{labels:H,value:n.wallet.state})}),n.operates&&G.jsx(dt,{quiet:!0,actions:function(e){let{id:t,wallet:n,throttled:r}=e,a=`${e.name} (${t})`,c=(e,n,r)=>v({label:n,subject:a,explain:r,danger:e!==`ACTIVE`,run:({reason:n})=>V(rl,{customerId:t,status:e,reason:n})});return[v({label:L(`Adjust cash`,`调账`),subject:a,explain:L(`For a correction or a write-off, not for a top-up.`,`用于更正或核销，不用于充值。`),fields:{amount:y(p.amount,{allow:`negative`,hint:L(`A negative amount takes cash away.`,`负数表示扣减。`)})},run:(e,n)=>V(uc,{customerId:t,idempotencyKey:n,...e})}),v({label:L(`Set credit limit`,`设置信用额度`),subject:a,fields:{creditLimit:y(L(`Credit limit`,`信用额度`),{allow:`zero`,initial:n.creditLimit})},run:e=>V(dc,{customerId:t,...e})}),v({label:L(`Set grace`,`设置宽限期`),subject:a,explain:L(`In grace, a customer with no money is still served. A blank end stops it now.`,`宽限期内即使余额用完也继续服务。截止时间留空则立即结束。`),fields:{until:T(i(L(`Grace until`,`宽限期截止`),{initial:n.graceUntil}))},run:e=>V(el,{customerId:t,...e})}),v({label:L(`Set tier`,`设置等级`),subject:a,fields:{tier:b(p.tier,W,{initial:e.tier})},run:e=>V(tl,{customerId:t,...e})}),v({label:r?L(`Stop throttling`,`解除限速`):L(`Throttle`,`限速`),subject:a,explain:L(`Throttling halves all of a customer's rate limits.`,`限速会将客户的所有限流值减半。`),run:({reason:e})=>V(nl,{customerId:t,throttled:!r,reason:e})}),e.status===`BANNED`?c(`ACTIVE`,L(`Lift ban`,`解除封禁`),L(`Service starts again if there is money.`,`如有可用额度，服务将恢复。`)):c(`BANNED`,L(`Ban`,`封禁`),L(`Service stops at once, until an operator lifts the ban.`,`服务将立即停止，直至解除封禁。`)),ui(e),c(`CLOSED`,L(`Close`,`注销`),L(`This is final. Cash and unexpired grants must be at zero.`,`此操作无法撤销。现金和未过期的赠送额度须为零。`))]}(n)}),G.jsx(aa,{workspace:n}),G.jsx(st,{tabs:[{id:`summary`,label:L(`Summary`,`概况`),content:G.jsxs(G.Fragment,{children:[G.jsx(ri,{workspace:n}),G.jsx(si,{workspace:n}),G.jsx(ni,{workspace:n})]})},{id:`ledger`,label:L(`Ledger`,`账单流水`),content:G.jsx(di,{workspace:n})},{id:`orders`,label:L(`Orders`,`订单`),content:G.jsx(ea,{workspace:n})},{id:`subscriptions`,label:L(`Subscriptions`,`订阅`),content:G.jsx(ta,{workspace:n})},{id:`keys`,label:L(`API keys`,`API 密钥`),content:G.jsx(ci,{workspace:n})},{id:`members`,label:L(`Members`,`成员`),content:G.jsx(oi,{workspace:n})},{id:`audit`,label:L(`Audit log`,`审计日志`),content:G.jsx(os,{customerId:e})}]})]})}})}},{to:`/console/orders`,label:L(`Orders`,`订单`),icon:ur,scopes:[`READ`,`PAYOUT`],Content:function(){let e=w(),t=e.text(`search`,L(`Search`,`搜索`)),n=e.choice(`status`,p.status,cr),r=e.choice(`provider`,p.method,B);return G.jsxs(P,{title:L(`Top-ups`,`充值记录`),hint:L(`Search by order number, bank reference, transaction or customer ID.`,`可按订单号、银行流水号、交易号或客户 ID 搜索。`),children:[G.jsx(C,{filters:[t,n,r]}),G.jsx(K,{query:sl,variables:{search:t.value,status:n.value,provider:r.value},select:e=>e.orders,empty:L(`No orders match.`,`没有符合条件的订单。`),columns:[[p.order,e=>G.jsx(D,{note:Z(e.createdAt),children:e.number})],[p.customer,R],...ii],actions:ai})]})}},{to:`/console/refunds`,label:L(`Refunds`,`退款`),icon:to,scopes:[`READ`,`PAYOUT`],Content:function(){let e=w().choice(`status`,p.status,de);return G.jsxs(P,{title:L(`Refund requests`,`退款申请`),children:[G.jsx(C,{filters:[e]}),G.jsx(K,{query:od,variables:{status:e.value},select:e=>e.refunds,changing:e=>e.status===`PROCESSING`,empty:L(`No refunds match.`,`没有符合条件的退款。`),columns:[[p.order,e=>G.jsx(D,{note:Z(e.createdAt),children:G.jsx(d,{to:`/console/orders?search=${e.orderNumber}`,children:e.orderNumber})})],[p.customer,R],[p.reason,e=>G.jsx(D,{note:e.requestedBy,children:e.reason})],[p.status,e=>G.jsx(D,{note:e.detail,children:G.jsx(N,{labels:de,value:e.status})})],[p.amount,e=>Y(e.amount),`figure`]],actions:ud})]})}},{to:`/console/stray-payments`,label:L(`Stray payments`,`异常款项`),icon:oo,scopes:[`READ`,`PAYOUT`],Content:function(){let e=w().choice(`status`,p.status,tg);return G.jsxs(P,{title:L(`Money that no order could take`,`无法匹配订单的款项`),actions:[f(`PAYOUT`)&&na()],children:[G.jsx(C,{filters:[e]}),G.jsx(K,{query:dh,variables:{status:e.value},select:e=>e.strayPayments,empty:L(`No stray payments match.`,`没有符合条件的异常款项。`),columns:[[p.order,e=>G.jsx(D,{note:Z(e.createdAt),children:e.orderNumber})],[p.customer,R],[p.method,e=>G.jsx(D,{note:e.transactionId,children:F(B,e.provider)})],[p.reason,e=>F(ng,e.cause)],[p.status,e=>G.jsx(D,{note:e.resolvedBy,children:G.jsx(N,{labels:tg,value:e.status})})],[p.amount,rg,`figure`]],actions:e=>[f(`PAYOUT`)&&e.status===`OPEN`&&(e=>v({label:L(`Resolve`,`处理`),subject:`${e.customerId} · ${rg(e)} · ${e.orderNumber}`,fields:{resolution:b(L(`Resolution`,`处理方式`),{CREDITED:L(`Credit it to a wallet`,`入账到钱包`),RETURNED:L(`It was sent back to the payer`,`已退回付款人`),...[`REPORTED`,`UNDECIDED`].includes(e.cause)&&{DISMISSED:L(`There was no such money`,`并无此款项`)}}),customerId:T(M(L(`Customer to credit`,`入账客户 ID`),{hint:L(`Blank means the order's customer.`,`留空则为订单所属客户。`)})),transactionId:T(M(L(`Transaction`,`交易号`),{hint:L(`Only if the payment has none yet.`,`仅在该款项尚无交易号时填写。`)}))},run:t=>V(eg,{id:e.id,...t})}))(e)]})]})}},{to:`/console/channels`,label:L(`Channels`,`支付渠道`),icon:ao,scopes:[`READ`,`CONFIG`],Content:function(){return G.jsxs(G.Fragment,{children:[G.jsx(P,{title:L(`Four gates`,`四道关卡`),hint:L(`Customers can use a channel only while all four are open.`,`四道关卡全部通过后，客户才能使用该渠道。`),actions:f(`CONFIG`)?[_({label:L(`Add channel`,`添加渠道`),explain:L(`It starts disabled. Give a live channel its credentials next.`,`新渠道默认停用。正式渠道还需填写凭据。`),fields:{provider:b(p.method,{ALIPAY:B.ALIPAY,WECHAT:B.WECHAT,STRIPE:B.STRIPE}),mode:b(L(`Mode`,`模式`),un().sandbox?oe:{LIVE:oe.LIVE})},run:e=>V(ss,e)}),_({label:L(`Add bank account`,`添加收款账户`),confirm:!0,fields:ic(),run:e=>V(ss,{provider:`BANK_TRANSFER`,mode:`LIVE`,bankAccount:e})})]:[]}),G.jsx(A,{query:U(ac,{}),children:({paymentChannels:e})=>e.length?e.map(e=>G.jsx(lc,{channel:e},e.id)):G.jsx(cn,{children:L(`No channels yet, so nobody can top up.`,`还没有支付渠道，客户无法充值。`)})})]})}},{to:`/console/products`,label:L(`Products`,`商品`),icon:co,scopes:[`READ`,`CONFIG`],Content:function(){return G.jsx(P,{title:L(`Top-ups and plans`,`充值商品与套餐`),actions:[f(`CONFIG`)&&_({label:L(`Add product`,`添加商品`),explain:L(`It goes on sale once it has a price.`,`设置价格后才会上架。`),fields:{code:M(L(`Code`,`编码`),{hint:L(`A code that exists replaces that product's name and plan.`,`若编码已存在，将覆盖该商品的名称和套餐。`)}),...su()},run:cu})],children:G.jsx(K,{query:iu,variables:{},select:e=>e.products,empty:L(`No products.`,`暂无商品。`),columns:[[p.name,e=>G.jsx(D,{note:e.code,children:e.name})],[L(`Plan`,`套餐`),e=>e.plan&&li(e.plan)],[L(`Latest prices`,`最近的价格`),({prices:e})=>G.jsx(`div`,{children:e.nodes.map((e,t)=>G.jsxs(z,{size:`xs`,children:[Y(e.price),` · `,Z(e.effectiveFrom),` → `,Z(e.effectiveTo)]},t))})],[L(`Price now`,`当前价格`),e=>Y(e.price)||L(`Not on sale`,`未上架`),`figure`]],actions:f(`CONFIG`)?lu:void 0})})}},{to:`/console/prices`,label:L(`Price rules`,`计价规则`),icon:io,scopes:[`READ`,`CONFIG`],Content:function(){let[e,t]=sa.useState(),n=U(dl,{version:e});return G.jsxs(G.Fragment,{children:[G.jsx(A,{query:n,children:({priceVersion:e})=>G.jsx(P,{title:e?ru(e.version):L(`Rules`,`规则`),hint:L(`Of the rules that match, the highest priority wins, and then the most specific.`,`多条规则匹配时，优先级高者生效，其次取最具体者。`),actions:[f(`CONFIG`)&&(e=>_({label:L(`Edit and publish`,`编辑并发布`),confirm:!0,explain:L(`These rules become the next version, in place of all the current ones.`,`这些规则将作为新版本发布，取代当前的全部规则。`),fields:{rules:re(L(`Rules`,`规则`),{least:4,most:5,initial:e.map(nu).join(`
`),hint:L(`One a line: model (* and ? match), meter, unit size, unit price, priority. You can paste from a spreadsheet.`,`每行一条：模型（支持 * 和 ?）、计量项、单位数量、单价、优先级。可从表格直接粘贴。`)},([e=``,t=``,n=``,r=``,i])=>({model:e,meter:t,unitSize:at(n,1),unitPrice:rt(r,{allow:`zero`}),priority:i?at(i,-(2**31)):0})),note:T(M(L(`What changed`,`变更说明`)))},run:e=>V(tu,e)}))(e?.rules??[])],children:G.jsx(ia,{rows:e?.rules??[],empty:L(`No price rules.`,`暂无计价规则。`),columns:[[L(`Model`,`模型`),e=>e.model],[L(`Meter`,`计量项`),e=>e.meter],[L(`Unit size`,`单位数量`),e=>e.unitSize.toLocaleString(ir),`figure`],[L(`Unit price`,`单价`),e=>Y(e.unitPrice),`figure`],[L(`Priority`,`优先级`),e=>e.priority,`figure`]]})})}),G.jsx(P,{title:L(`All versions`,`历史版本`),children:G.jsx(K,{query:eu,variables:{},select:e=>e.priceVersions,empty:L(`Nothing has been published.`,`尚未发布任何版本。`),columns:[[L(`Version`,`版本`),e=>G.jsx(dn,{component:`button`,inherit:!0,onClick:()=>t(e.version),children:ru(e.version)})],[L(`What changed`,`变更说明`),e=>e.note],[L(`Published by`,`发布人`),e=>e.publishedBy],[p.time,e=>Z(e.createdAt),`whole`]]})})]})}},{to:`/console/stores`,label:L(`Stores`,`门店`),icon:no,scopes:[`READ`,`CONFIG`],Content:function(){return G.jsx(P,{title:L(`Canteens and shops`,`食堂与商店`),hint:L(`Open one for its spending limits, diners, terminals and sales.`,`进入门店可管理消费限制、就餐人员、终端和销售。`),actions:[f(`CONFIG`)&&_({label:L(`Add store`,`添加门店`),fields:uh(),run:e=>V(sh,{...e,mealPeriods:e.mealPeriods??[]})})],children:G.jsx(K,{query:ah,variables:{},select:e=>e.stores,empty:L(`No stores.`,`暂无门店。`),columns:[[p.name,e=>G.jsx(d,{to:`/console/stores/${e.id}`,children:e.name})],[$.stalls,e=>I(e.stalls)],[$.meals,lh],[$.timeZone,e=>e.timeZone]]})})},Detail:function({id:e}){return G.jsx(A,{query:U(oh,{id:e}),children:({store:e})=>e?G.jsxs(G.Fragment,{children:[G.jsx(u,{title:e.name,actions:[f(`CONFIG`)&&(e=>_({label:L(`Edit store`,`编辑门店`),fields:uh(e),run:t=>V(ch,{id:e.id,...t,mealPeriods:t.mealPeriods??[]})}))(e)]}),G.jsx(z,{size:`sm`,c:`dimmed`,children:[I(e.stalls),lh(e),e.timeZone].filter(Boolean).join(` · `)}),G.jsx(st,{tabs:[{id:`limits`,label:L(`Spending limits`,`消费限制`),content:G.jsx(um,{store:e})},{id:`diners`,label:L(`Diners`,`就餐人员`),content:G.jsx(sp,{store:e})},{id:`terminals`,label:L(`Terminals`,`终端`),content:G.jsx(ih,{store:e})},f(`READ`)&&{id:`sales`,label:L(`Sales`,`销售统计`),content:G.jsx(tm,{store:e})},f(`READ`)&&{id:`purchases`,label:L(`Purchases`,`消费记录`),content:G.jsx(nm,{store:e})},f(`READ`)&&{id:`blocks`,label:L(`Block log`,`拦截日志`),content:G.jsx(lf,{store:e})}]})]}):G.jsx(o,{})})}},{to:`/console/webhooks`,label:L(`Webhooks`,`Webhook`),icon:ts,scopes:[`READ`,`CONFIG`],Content:function(){return G.jsx(A,{query:U(ig,{}),children:({webhookEndpoints:e})=>G.jsxs(G.Fragment,{children:[G.jsx(P,{title:L(`Endpoints`,`接收端点`),actions:[f(`CONFIG`)&&_({label:L(`Add endpoint`,`添加端点`),fields:n_(),run:e=>V(og,e),outcome:({secret:e})=>h(e)})],children:G.jsx(ia,{rows:e,empty:L(`No endpoints.`,`暂无端点。`),actions:f(`CONFIG`)?r_:void 0,columns:[[e_,e=>G.jsx(D,{note:e.description,children:e.url})],[t_,e=>I(e.eventTypes.map(e=>F(ug,e)))||L(`All`,`全部`)],[p.status,e=>G.jsx(k,{on:e.enabled})]]})}),f(`READ`)&&G.jsx(i_,{urls:Object.fromEntries(e.map(({id:e,url:t})=>[e,t]))})]})})}},{to:`/console/reconciliation`,label:L(`Reconciliation`,`对账`),icon:lo,scopes:[`READ`],Content:function(){let[e,t]=sa.useState();return G.jsxs(G.Fragment,{children:[e&&G.jsx(ad,{...e},e.id),G.jsx(P,{title:L(`Runs`,`对账记录`),hint:L(`Each compares the cached balances with the ledger's sums.`,`每次对账都会将缓存余额与流水合计进行核对。`),actions:[f(`WALLET`)&&_({label:L(`Reconcile now`,`立即对账`),fields:{customerId:T(M(p.customerId,{hint:L(`Blank checks everyone.`,`留空则核对全部客户。`)}))},run:e=>V(td,e)})],children:G.jsx(K,{query:uu,variables:{},select:e=>e.reconciliations,changing:e=>!e.finishedAt,empty:L(`No reconciliation has run yet.`,`尚未进行过对账。`),columns:[[L(`Started`,`开始时间`),e=>G.jsx(D,{note:e.requestedBy,children:Z(e.createdAt)}),`whole`],[L(`Finished`,`完成时间`),e=>Z(e.finishedAt)||L(`Running…`,`进行中…`),`whole`],[p.customer,e=>R(e)??L(`All`,`全部`)],[L(`Checked`,`已核对`),e=>e.checked,`figure`],[L(`Gaps`,`差异`),e=>e.gapCount?G.jsx(dn,{component:`button`,inherit:!0,c:`red.9`,onClick:()=>{t(e),scrollTo(0,0)},children:L(`Show ${e.gapCount}`,`查看 ${e.gapCount} 项`)}):L(`None`,`无`),`figure`]]})})]})}},{to:`/console/staff`,label:L(`Staff`,`员工`),icon:uo,scopes:[`READ`,`STAFF`],Content:function(){let e=_({label:L(`Add staff`,`添加员工`),confirm:!0,fields:{userId:M(p.userId),...rf([],!0)},run:e=>V(ef,e)});return G.jsx(P,{title:L(`People and their scopes`,`员工及其权限`),actions:[f(`STAFF`)&&e],children:G.jsx(K,{query:dd,variables:{},select:e=>e.staff,empty:L(`No staff.`,`暂无员工。`),columns:[[p.userId,e=>e.userId],[nf,e=>I(e.scopes)],[p.status,e=>G.jsx(k,{on:e.active})],[L(`Changed`,`更新时间`),e=>Z(e.updatedAt),`whole`]],actions:({userId:e,scopes:t,active:n})=>[f(`STAFF`)&&_({label:p.edit,subject:e,confirm:!0,fields:rf(t,n),run:t=>V(ef,{userId:e,...t})})]})})}},{to:`/console/audit`,label:L(`Audit log`,`审计日志`),icon:so,scopes:[`READ`],Content:os}];function o_(){let e=a_.filter(e=>f(...e.scopes)),[t]=e;return G.jsx(tr,{area:L(`Console`,`运营控制台`),pages:e,otherArea:{to:`/`,label:L(`Portal`,`客户门户`),icon:es},children:t?G.jsxs(ln,{children:[e.map(({to:e,label:t,Content:n})=>G.jsxs(O,{path:e,children:[G.jsx(u,{title:t}),G.jsx(n,{})]},e)),e.map(({to:e,Detail:t})=>t&&G.jsx(O,{path:`${e}/:id`,children:({id:e})=>G.jsx(t,{id:e},e)},e)),G.jsx(O,{path:`/console`,children:G.jsx(nr,{replace:!0,to:t.to})}),G.jsx(O,{children:G.jsx(o,{})})]}):G.jsx(cn,{children:L(`Your scopes open no page of the console. Ask someone who manages staff for the READ scope.`,`你的权限无法打开控制台的任何页面。请向员工管理员申请 READ 权限。`)})})}export{o_ as default};