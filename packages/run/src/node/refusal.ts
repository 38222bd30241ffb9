/** Something other than the program stops the command. The message is all that the user needs. */
export class Refusal extends Error {}
