// Package resolvers translates between GraphQL and the services. It holds no rule and no SQL.
package resolvers

import (
	"github.com/tollgate/tollgate/graph/generated"
	"github.com/tollgate/tollgate/graph/model"
	"github.com/tollgate/tollgate/internal/calendar"
	"github.com/tollgate/tollgate/internal/db"
	"github.com/tollgate/tollgate/internal/ledger"
	"github.com/tollgate/tollgate/internal/reconcile"
	"github.com/tollgate/tollgate/internal/staff"
	"github.com/tollgate/tollgate/internal/tenancy"
	"github.com/tollgate/tollgate/internal/wallet"
)

// Services are what the resolvers translate to.
type Services struct {
	Settings  model.Deployment
	DB        *db.DB
	Clock     calendar.Clock
	Wallets   *wallet.Service
	Ledger    *ledger.Service
	Tenancy   *tenancy.Service
	Staff     *staff.Service
	Reconcile *reconcile.Service
}

// Config returns the resolvers and directives of the schema.
func Config(services Services) generated.Config {
	r := root{&services}
	return generated.Config{Resolvers: r, Directives: generated.DirectiveRoot{Reader: r.reader}}
}

type (
	root                   struct{ s *Services }
	query                  root
	mutation               root
	viewerResolver         root
	staffResolver          root
	auditEntryResolver     root
	customerResolver       root
	groupResolver          root
	walletResolver         root
	grantResolver          root
	ledgerEntryResolver    root
	reconciliationResolver root
)

func (r root) Query() generated.QueryResolver                   { return query(r) }
func (r root) Mutation() generated.MutationResolver             { return mutation(r) }
func (r root) Viewer() generated.ViewerResolver                 { return viewerResolver(r) }
func (r root) Staff() generated.StaffResolver                   { return staffResolver(r) }
func (r root) AuditEntry() generated.AuditEntryResolver         { return auditEntryResolver(r) }
func (r root) Customer() generated.CustomerResolver             { return customerResolver(r) }
func (r root) Group() generated.GroupResolver                   { return groupResolver(r) }
func (r root) Wallet() generated.WalletResolver                 { return walletResolver(r) }
func (r root) Grant() generated.GrantResolver                   { return grantResolver(r) }
func (r root) LedgerEntry() generated.LedgerEntryResolver       { return ledgerEntryResolver(r) }
func (r root) Reconciliation() generated.ReconciliationResolver { return reconciliationResolver(r) }
