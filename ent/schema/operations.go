package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Staff is a user who operates the platform. The id is their user id.
type Staff struct{ ent.Schema }

// Fields of Staff.
func (Staff) Fields() []ent.Field {
	return []ent.Field{
		field.String("id").Immutable(),
		field.Strings("scopes"),
		field.Bool("active"),
		field.Time("updated_at"),
	}
}

// Annotations of Staff.
func (Staff) Annotations() []schema.Annotation { return []schema.Annotation{entsql.Table("staff")} }

// AuditEntry records who did what, and why.
type AuditEntry struct{ ent.Schema }

// Fields of AuditEntry.
func (AuditEntry) Fields() []ent.Field {
	return []ent.Field{
		field.String("action").Immutable(),
		field.Enum("caller").Values("user", "ops", "system").Immutable(),
		field.String("operator").Optional().Nillable().Immutable(),
		field.String("customer_id").Optional().Nillable().Immutable(),
		field.String("subject").Optional().Nillable().Immutable(),
		field.String("reason").Optional().Nillable().Immutable(),
		field.JSON("details", map[string]string{}).Immutable(),
		createdAt(),
	}
}

// Indexes of AuditEntry.
func (AuditEntry) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("customer_id", "id"),
		index.Fields("operator", "id"),
		index.Fields("action", "id"),
		index.Fields("subject", "id"),
	}
}

// Hooks of AuditEntry.
func (AuditEntry) Hooks() []ent.Hook { return []ent.Hook{appendOnly()} }

// DeploymentFact is a setting that a database must keep for life. The id is its name.
type DeploymentFact struct{ ent.Schema }

// Fields of DeploymentFact.
func (DeploymentFact) Fields() []ent.Field {
	return []ent.Field{field.String("id").Immutable(), field.String("value").Immutable()}
}
