import { can } from "../api/session";
import { PageLink } from "../ui/layout";

export const customerPath = (id: string) => `/console/customers/${encodeURIComponent(id)}`;

/** A cell for a row's customer: a link for those who may follow it. */
export const customerCell = ({ customerId }: { customerId?: string | null }) =>
  customerId && (can("READ") ? <PageLink to={customerPath(customerId)}>{customerId}</PageLink> : customerId);
