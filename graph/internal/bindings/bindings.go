// Package bindings names the Go type behind each GraphQL type; gqlgen generates the rest into graph/model.
// It must stay under an internal path: elsewhere gqlgen drops the methods of an aliased internal type.
package bindings

import (
	"github.com/tollgate/tollgate/ent"
	"github.com/tollgate/tollgate/ent/auditentry"
	"github.com/tollgate/tollgate/ent/customer"
	"github.com/tollgate/tollgate/ent/grant"
	"github.com/tollgate/tollgate/ent/groupmember"
	"github.com/tollgate/tollgate/ent/ledgerentry"
	"github.com/tollgate/tollgate/ent/member"
	"github.com/tollgate/tollgate/ent/reconciliationgap"
	"github.com/tollgate/tollgate/internal/auth"
	"github.com/tollgate/tollgate/internal/ledger"
	"github.com/tollgate/tollgate/internal/page"
	"github.com/tollgate/tollgate/internal/tenancy"
	"github.com/tollgate/tollgate/internal/wallet"
)

// Callers, staff and the audit log.
type (
	PageInfo             = page.Info
	Viewer               = auth.Caller
	StaffScope           = auth.Scope
	Staff                = ent.Staff
	StaffConnection      = page.Page[*Staff]
	StaffEdge            = page.Edge[*Staff]
	AuditCaller          = auditentry.Caller
	AuditEntry           = ent.AuditEntry
	AuditEntryConnection = page.Page[*AuditEntry]
	AuditEntryEdge       = page.Edge[*AuditEntry]
)

// Workspaces.
type (
	Customer              = ent.Customer
	CustomerConnection    = page.Page[*Customer]
	CustomerEdge          = page.Edge[*Customer]
	CustomerKind          = customer.Kind
	CustomerStatus        = customer.Status
	Tier                  = customer.Tier
	RateLimits            = tenancy.RateLimits
	Member                = ent.Member
	MemberConnection      = page.Page[*Member]
	MemberEdge            = page.Edge[*Member]
	MemberRole            = member.Role
	Group                 = ent.Group
	GroupConnection       = page.Page[*Group]
	GroupEdge             = page.Edge[*Group]
	GroupRole             = groupmember.Role
	GroupMember           = ent.GroupMember
	GroupMemberConnection = page.Page[*GroupMember]
	GroupMemberEdge       = page.Edge[*GroupMember]
)

// Wallets and the ledger.
type (
	Wallet                      = wallet.Position
	Grant                       = ent.Grant
	GrantConnection             = page.Page[*Grant]
	GrantEdge                   = page.Edge[*Grant]
	GrantKind                   = grant.Kind
	LedgerEntry                 = ent.LedgerEntry
	LedgerEntryConnection       = page.Page[*LedgerEntry]
	LedgerEntryEdge             = page.Edge[*LedgerEntry]
	LedgerEntryType             = ledgerentry.Type
	LedgerFilter                = ledger.Filter
	WaiverReason                = ledgerentry.Waiver
	Statement                   = ledger.Statement
	Movement                    = ledger.Movement
	Spend                       = ledger.Spend
	Reconciliation              = ent.Reconciliation
	ReconciliationConnection    = page.Page[*Reconciliation]
	ReconciliationEdge          = page.Edge[*Reconciliation]
	ReconciliationGap           = ent.ReconciliationGap
	ReconciliationGapConnection = page.Page[*ReconciliationGap]
	ReconciliationGapEdge       = page.Edge[*ReconciliationGap]
	ReconciliationGapKind       = reconciliationgap.Kind
)
