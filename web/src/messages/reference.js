// The words of the API reference. What it says of routes and shapes comes from the server.

const PUZZLE = "800017060407065000905080310300200001070000040500004008086070504000540206050620009";

export const reference = {
  title: "API reference",
  lead: "Routes are below /api/v1. Open one for its fields and a curl example.",
  download: "OpenAPI text",
  firstGame: "A first game",
  firstGameDetail:
    "This starts a known puzzle, and puts a right digit in its second cell. It makes a new player: to play as yourself, set TOKEN to a key of your own in the second line.",
  settings: "Make a key",
  /** @param {string} base */
  firstGameScript: (base) =>
    [
      `API=${base}`,
      `TOKEN=$(curl -s -X POST $API/players | sed 's/.*"token":"\\([^"]*\\)".*/\\1/')`,
      'AUTH="Authorization: Bearer $TOKEN"',
      `PUZZLE=${PUZZLE}`,
      `GAME=$(curl -s -H "$AUTH" $API/games -d '{"puzzle":"'$PUZZLE'"}' | cut -d'"' -f4)`,
      `curl -s -H "$AUTH" $API/games/$GAME/apply -d '{"type":"enter","cells":[1],"digit":2}'`,
      `curl -s -H "$AUTH" -H 'Accept: text/plain' $API/games/$GAME`,
    ].join("\n"),
  filter: "Find a route or a shape",
  nothingFound: "Nothing matches.",
  untagged: "Server",
  shapes: "Shapes",
  noToken: "Needs no token.",
  parameters: "Parameters",
  body: "Body",
  replies: "Replies",
  /** @param {string} route */
  exampleOf: (route) => `Example of ${route}`,
  inAll: "Each of these also takes:",
  required: "required",
  or: " or ",
  listOf: "list of ",
  anything: "any JSON",
  /** @param {number} least @param {number} most */
  between: (least, most) => ` ${least}–${most}`,
};
