/** What the user gave cannot be used. The message says why, and what to do. */
export class Refusal extends Error {}
