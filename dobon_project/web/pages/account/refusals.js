import { ApiError } from "../../lib/api.js";

/** Whether the server refused a request because of this field. @param {unknown} error @param {string} name */
export function refusesField(error, name) {
  const problem = error instanceof ApiError ? error.problem : null;
  return problem?.code === "invalid" && problem.errors.some(({ field }) => field === name);
}
