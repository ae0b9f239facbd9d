// Knows the refusal that a race gives to someone whom its host has removed.

/** @param {unknown} problem */
export const isRemoval = (problem) =>
  problem instanceof Object && "reason" in problem && problem.reason === "removed-from-race";
