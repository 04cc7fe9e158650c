// A link may hand over a JWT as #token=…. It leaves the address bar at once, and lasts as long as the tab.
const handedOver = new URLSearchParams(location.hash.slice(1)).get("token");
if (handedOver) {
  sessionStorage.setItem("tollgate.token", handedOver);
  history.replaceState(null, "", location.pathname);
}
const token = sessionStorage.getItem("tollgate.token");
const bearer = (text) => ({ Authorization: `Bearer ${text}` });

ReactDOM.createRoot(document.getElementById("graphiql")).render(
  React.createElement(GraphiQL, {
    // Not in the header editor: the first request for the schema does not read it, and the history stores it.
    fetcher: GraphiQL.createFetcher({ url: "/graphql", headers: token ? bearer(token) : {}, enableIncrementalDelivery: false }),
    headers: token ? "" : JSON.stringify(bearer("<the output of: tollgate token --user ID>"), null, 2),
    defaultEditorToolsVisibility: token ? false : "headers",
    defaultQuery: `{
  viewer {
    userId
    staffScopes
    workspaces {
      nodes {
        id
        wallet { available state }
      }
    }
  }
}
`,
  }),
);
