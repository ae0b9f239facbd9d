// Telling a busy server's refusal from any other failure.

import { Problem } from "./api.js";

/** The server itself, and no proxy, says that it is asked too often or is busy. @param {unknown} error @returns {error is Problem} */
export const isBusy = (error) => error instanceof Problem && !!error.code && [429, 503].includes(error.status);
