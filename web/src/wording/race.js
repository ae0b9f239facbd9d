// What a mistake costs in a race.

/** For where no race is at hand to say so. */
export const USUAL_PENALTY = { seconds: 30 };
