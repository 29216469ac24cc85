/** What one rule says about a fixture. */
import { expect } from "vitest";
import { findingsOf } from "../support/fixture";

export const reported = (code, fixture) => findingsOf(fixture).filter((finding) => finding.code === code);
export const said = (code, fixture) => reported(code, fixture).map(({ message }) => message);
/** Matches one message that holds the text. */
export const saying = (text) => [expect.stringContaining(text)];
