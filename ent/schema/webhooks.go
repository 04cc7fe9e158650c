package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"

	"github.com/tollgate/tollgate/ent/kinds"
)

// WebhookEndpoint is where events are sent.
type WebhookEndpoint struct{ ent.Schema }

// Fields of WebhookEndpoint.
func (WebhookEndpoint) Fields() []ent.Field {
	return []ent.Field{
		field.String("url"),
		field.String("description"),
		field.JSON("event_types", []kinds.EventType{}).Comment("Empty means all."),
		field.Bool("enabled"),
		field.Bytes("sealed_secret").Sensitive(),
		createdAt(),
	}
}

// Edges of WebhookEndpoint.
func (WebhookEndpoint) Edges() []ent.Edge {
	return []ent.Edge{edge.To("deliveries", WebhookDelivery.Type).Annotations(entsql.OnDelete(entsql.Cascade))}
}

// WebhookDelivery is one event on its way to one endpoint.
type WebhookDelivery struct{ ent.Schema }

// Fields of WebhookDelivery.
func (WebhookDelivery) Fields() []ent.Field {
	return []ent.Field{
		field.Int("endpoint_id").Immutable(),
		fixedText("event_id"),
		field.Enum("event_type").GoType(kinds.EventType("")).Immutable(),
		fixedOptionalText("customer_id"),
		fixedText("payload"),
		field.Enum("status").Values("pending", "delivered", "failed"),
		field.Int("attempts"),
		optionalTime("next_attempt_at"),
		optionalTime("last_attempt_at"),
		optionalText("last_result"),
		createdAt(),
	}
}

// Edges of WebhookDelivery.
func (WebhookDelivery) Edges() []ent.Edge {
	return []ent.Edge{edge.From("endpoint", WebhookEndpoint.Type).Ref("deliveries").Field("endpoint_id").Unique().Required().Immutable()}
}
