// The names that the web table's JSDoc uses for the API's types.
type Api = import("./api").components["schemas"];
type Game = Api["GameView"];
type Move = Api["LegalMove"];
