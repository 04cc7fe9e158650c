package graph_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/tollgate/tollgate/internal/apptest"
	"github.com/tollgate/tollgate/internal/auth"
)

// who may call each root field on the organization "c". A stranger and the scopes stand for
// users who are no members of it. The operations service is every scope but PAYOUT.
var who = map[string]string{
	"viewer": everyone, "deployment": everyone, "customerCreate": users,
	"staff": "READ STAFF", "staffSet": "STAFF", "auditLog": "READ",

	"customer": members + "READ", "group": members + "READ", "customers": "READ", "ledger": "READ",
	"customerPut": "WALLET", "customerSetStatus": "WALLET", "customerSetTier": "WALLET", "customerSetThrottled": "WALLET",
	"customerRename": managers, "customerConvertToOrganization": "owner WALLET", "customerDeregister": "owner",
	"memberSet": managers, "memberRemove": managers, "groupCreate": managers, "groupUpdate": managers,
	"groupMemberSet": managers, "groupMemberRemove": managers, "groupSetLimits": "WALLET",

	"walletAdjust": "WALLET", "walletSetCreditLimit": "WALLET", "walletSetGrace": "WALLET", "walletTransfer": "owner WALLET",
	"chargeReverse": "WALLET", "grantIssue": "WALLET", "grantRevoke": "WALLET",
	"reconciliations": "READ", "reconciliationStart": "WALLET", "walletRepair": "WALLET",
}

const (
	members  = "owner admin member "
	managers = "owner admin WALLET"
	users    = members + "stranger READ WALLET CONFIG PAYOUT STAFF only-users"
	everyone = members + "stranger READ WALLET CONFIG PAYOUT STAFF"
)

// fixtures builds what the operations name, and returns the value of each argument or input field by its name.
// A name may be prefixed with an operation's, or with the start of one.
func fixtures(w *apptest.World) map[string]string {
	c := w.NewOrganization("c", "1000")
	w.Ops().Put("/internal/v1/customers/d", apptest.Map{"owner": apptest.OwnerOf(c)}).OK()
	group := w.Ops().Mutate("groupCreate", apptest.Map{"customerId": c, "name": "g"}, "group { id }").OK().Text("group.id")
	return map[string]string{
		"id": c, "customerId": c, "fromCustomerId": c, "toCustomerId": "d", "group.id": group, "groupId": group,
		"MemberRole": "MEMBER", "userId": "someone", "ref": w.Charge(c, "1"), "grantId": fmt.Sprint(w.Gift(c, "1", time.Hour)), "ledger.customerId": c,
	}
}

// literal writes a well-formed value of a type, with the fixtures in their places.
func literal(operation, name string, of *ast.Type, values map[string]string) (text string, wanted bool) {
	for length := len(operation); length > 0; length-- {
		if value, given := values[operation[:length]+"."+name]; given {
			return strconv.Quote(value), true
		}
	}
	definition := schema.Types[of.Name()]
	switch {
	case !of.NonNull:
		return "", false
	case of.Elem != nil:
		return "[]", true
	case values[name] != "":
		return strconv.Quote(values[name]), true
	case definition.Kind == ast.Enum:
		return cmp.Or(values[of.Name()], definition.EnumValues[0].Name), true
	case definition.Kind == ast.InputObject:
		var fields []string
		for _, field := range definition.Fields {
			if value, wanted := literal(operation, field.Name, field.Type, values); wanted {
				fields = append(fields, field.Name+": "+value)
			}
		}
		return "{" + strings.Join(fields, ", ") + "}", true
	}
	return cmp.Or(map[string]string{"Money": `"1"`, "Int": "1", "Boolean": "false", "Date": `"2026-03-10"`}[of.Name()], `"something"`), true
}

func documentFor(root *ast.Definition, field *ast.FieldDefinition, values map[string]string) string {
	var arguments []string
	for _, argument := range field.Arguments {
		if value, wanted := literal(field.Name, argument.Name, argument.Type, values); wanted {
			arguments = append(arguments, argument.Name+": "+value)
		}
	}
	call := field.Name
	if len(arguments) > 0 {
		call += "(" + strings.Join(arguments, ", ") + ")"
	}
	if root == schema.Mutation {
		return "mutation { it: " + call + " { userErrors { code field } } }"
	}
	return "{ it: " + call + " { __typename } }"
}

// turnedAway reports whether a reply refuses the caller, or hides the object from them.
func turnedAway(reply apptest.Reply) bool {
	hidden := reply.Text("it.userErrors.0.code") == "NOT_FOUND" && reply.Text("it.userErrors.0.field.1") != "userId"
	return reply.Code() == "FORBIDDEN" || hidden || reply.Code() == "" && reply.Text("it") == ""
}

func TestEveryCallerOnEveryOperation(t *testing.T) {
	t.Parallel()
	for _, name := range append(strings.Fields(everyone), "ops") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := apptest.New(t)
			values := fixtures(w)
			client, standings := w.User("c-"+name), []string{name}
			if slices.Contains(auth.AllScopes, auth.Scope(name)) {
				client = w.StaffWith(auth.Scope(name))
			} else if name == "ops" {
				client, standings = w.Ops(), []string{"READ", "WALLET", "CONFIG", "STAFF"}
			}
			for _, root := range []*ast.Definition{schema.Query, schema.Mutation} {
				for _, field := range root.Fields {
					if strings.HasPrefix(field.Name, "__") {
						continue
					}
					require.Contains(t, who, field.Name)
					allowed := strings.Fields(who[field.Name])
					expected := slices.ContainsFunc(standings, func(s string) bool { return slices.Contains(allowed, s) }) &&
						(name != "ops" || !slices.Contains(allowed, "only-users"))
					document := documentFor(root, field, values)
					reply := client.Query(document)
					require.Contains(t, []string{"", "FORBIDDEN"}, reply.Code(), "%s\n%s", document, reply.Body)
					assert.Equal(t, expected, !turnedAway(reply), "%s\n%s", document, reply.Body)
				}
			}
		})
	}
}

func TestStaffWhoMayOnlyWriteCannotReadThroughAPayload(t *testing.T) {
	t.Parallel()
	w := apptest.New(t)
	rename, writer := apptest.Map{"customerId": w.NewCustomer("c", "1"), "name": "n"}, w.StaffWith(auth.ScopeWallet)
	for _, field := range schema.Types["Customer"].Fields {
		if field.Arguments.ForName("first") != nil {
			writer.Mutate("customerRename", rename, "customer {", field.Name, "{ __typename } }").Refused("FORBIDDEN")
		}
	}
}
