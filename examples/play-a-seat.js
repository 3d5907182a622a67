// Takes a seat at a table and plays one match, with nothing but colyseus.js. docs/protocol.md explains each step.
//
//   node examples/play-a-seat.js http://localhost:2567/t/CODE [red|blue]

import { randomBytes } from "node:crypto";
import { Client } from "colyseus.js";

const [link = "", team = "blue"] = process.argv.slice(2);
const site = link.slice(0, link.lastIndexOf("/t/"));
if (!site) fail("Give the link of a table, and then red or blue.");

function fail(reason) {
  console.error(reason);
  process.exit(1);
}

// Whoever keeps the secret can come back to the same seat with it.
const response = await fetch(`${site}/api/join`, {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ code: link, secret: randomBytes(16).toString("hex"), name: "Example" }),
}).catch(() => fail(`Nothing answers at ${site}.`));
const answer = await response.json();
if (!response.ok) fail(answer.message);

const room = await new Client(site).consumeSeatReservation(answer.reservation);
const send = (type, fields) => room.send(type, JSON.stringify(fields));

const placeOf = (cell) => [cell.charCodeAt(0), Number(cell.slice(1))];
function distance(one, other) {
  const [[x1, y1], [x2, y2]] = [placeOf(one), placeOf(other)];
  return Math.abs(x1 - x2) + Math.abs(y1 - y2);
}

/** What the hero would like to do, best first. We know no rules: the server refuses what they forbid. */
function wishes(match, hero) {
  const { at, carries } = match.heroes.get(hero);
  const cells = [...match.cards.keys()];
  const home =
    match.wwp === team ? match.wwpAt : cells.find((cell) => match.cards.get(cell) === `${team}-base`);
  const goal = carries ? home : (match.pigs.get("pig1")?.at ?? home);
  const doors = cells.filter((cell) => distance(cell, at) === 1);
  const rivals = [...match.heroes.keys()].filter((id) => match.heroes.get(id).team !== team);
  const question = match.questions.get("0")?.kind;
  if (question === "word") return [["word", { word: "turnip" }]];
  if (question === "love") return rivals.map((target) => ["love", { target }]);
  if (question) return []; // The table judges a joke by itself.
  return [
    ["grab", { target: "pig1" }],
    ...doors.sort((a, b) => distance(a, goal) - distance(b, goal)).map((cell) => ["move", { cell }]),
    ["stagger", {}],
    ["end", {}],
    // Whoever holds the grenade cannot end their turn while somebody could take it.
    ...[...match.heroes.keys()].map((target) => ["pass", { target }]),
  ];
}

let me;
let playing = false;
let plan = { entry: -1, wishes: [] };

function tryNextWish() {
  const [verb, fields] = plan.wishes.shift() ?? [];
  // A pause keeps us under the limit on messages, and lets people follow.
  const { hero, entry } = plan;
  if (verb) setTimeout(() => send(verb, { hero, ...fields, entry, id: entry }), 30);
}

room.onMessage("*", (type, json) => {
  const notice = JSON.parse(json);
  if (type === "you" && !me) {
    me = notice.person;
    send("sit", { team });
  }
  if (type !== "refused") return;
  if (notice.id === undefined) fail(`No seat: ${notice.code}`);
  if (notice.code === "play-held")
    plan.entry = -1; // A dare is running: plan again when it ends.
  else if (notice.id === plan.entry) tryNextWish();
});

room.onStateChange(({ phase, entry, match, seats }) => {
  playing ||= phase === "playing";
  if (playing && phase === "over") {
    console.log(`The match is won by ${match.result}.`);
    process.exit(0);
  }
  if (phase !== "playing" || entry === plan.entry) return;
  const hero = match.questions.get("0")?.hero ?? match.turn;
  if (!JSON.parse(seats).some((seat) => seat.hero === hero && seat.owner === me)) return;
  plan = { entry, hero, wishes: wishes(match, hero) };
  tryNextWish();
});

room.onLeave((code) => fail(`The connection closed with ${code}.`));
