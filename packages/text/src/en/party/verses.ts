/** Four lines, sung to the beloved by name. */
export type Verse = (beloved: string) => readonly [string, string, string, string];

export const verses: readonly Verse[] = [
  (you) => [
    `O ${you}, my darling,`,
    "my heart is doing jigs!",
    "You smell a little better",
    "than nearly all the pigs.",
  ],
  (you) => [
    "Your eyes are like two meatballs,",
    "your ears are like two more.",
    `I love you, dearest ${you},`,
    "I even love your snore.",
  ],
  (you) => [
    "I came here to thump you,",
    "I’d practised all day,",
    `but ${you}, you blinked,`,
    "and my knees ran away.",
  ],
  (you) => [
    `Sweet ${you}, be mine,`,
    "and I’ll give you the lot:",
    "my sock, half a sandwich,",
    "this cold that I’ve got.",
  ],
  (you) => ["The dragon is hot", "and the Gel is all goo,", `and that’s how I feel,`, `${you}, about you.`],
  (you) => [`${you}, ${you},`, "my pudding, my pie!", "I’m not really crying,", "there’s pig in my eye."],
  (you) => [
    "I’d swim through cold custard,",
    "I’d wrestle a trout,",
    `for you, lovely ${you},`,
    "I’d swallow a sprout.",
  ],
  (you) => [
    "My team says I mustn’t.",
    "My mum says it too.",
    `But ${you}, my turnip,`,
    "I’m bonkers for you.",
  ],
  (you) => [
    `Dear ${you}, your voice`,
    "is so tender and sweet,",
    "like a goose in a bucket",
    "that rolls down the street.",
  ],
  (you) => [
    "I wrote you a poem.",
    "The pig ate the end.",
    `It went: “Darling ${you},`,
    "oink, oink, oink.” Your friend.",
  ],
  (you) => [
    `When ${you} comes near me`,
    "my tummy goes boom.",
    "It’s love! Or it’s beans.",
    "Better get out the room.",
  ],
  (you) => [
    "Let’s marry on Tuesday!",
    "The pig can bring cheese.",
    `And ${you}, till then,`,
    "could you let me win, please?",
  ],
];
