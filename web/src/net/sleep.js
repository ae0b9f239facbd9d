// Waiting between two requests, or for a slow one.

/** @param {number} ms @returns {Promise<undefined>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
