// The names that the web app's JSDoc uses. The API's types are generated from the OpenAPI schema.
type Api = import("./api").components["schemas"];
type Game = Api["GameView"];
type Move = Api["LegalMove"];
type Child = import("../../dobon_project/web/lib/dom.js").Child;
type PageRoute = import("../../dobon_project/web/router.js").PageRoute;

type ApiPaths = import("./api").paths;
type HttpMethod = "get" | "post" | "put" | "patch" | "delete";

/** The paths under /api/v1 that take this method. */
type ApiRoute<M extends HttpMethod> = {
  [P in keyof ApiPaths]: ApiPaths[P][M] extends object
    ? P extends `/api/v1${infer R}`
      ? R
      : never
    : never;
}[keyof ApiPaths];

type Operation<M extends HttpMethod, R extends string> = `/api/v1${R}` extends keyof ApiPaths
  ? ApiPaths[`/api/v1${R}`][M]
  : never;

type JsonOf<T> = T extends { content: { "application/json": infer Json } } ? Json : undefined;

/** An operation's path and query parameters, and its body. */
type ApiInput<O> = O extends { parameters: infer Parameters; requestBody?: infer Body }
  ? Omit<Parameters, "header" | "cookie"> &
      (O extends { requestBody: object } ? { body: JsonOf<Body> } : { body?: JsonOf<Body> })
  : never;

/** The options may be left out only if none of them is required. */
type ApiArguments<O, Options> =
  {} extends ApiInput<O> ? [options?: ApiInput<O> & Options] : [options: ApiInput<O> & Options];

type BodyOf<T> = T extends { content: { "text/csv": unknown } } ? Blob : JsonOf<T>;

type ApiReply<O> = O extends { responses: infer Replies }
  ? BodyOf<Replies[keyof Replies & (200 | 201 | 202 | 204)]>
  : never;
