// All the cases run in one process, so that Chromium starts once.

import { after } from "node:test";
import { cleanUp } from "./fixture.js";
import "./data_cases.js";
import "./fight_cases.js";
import "./scenario_cases.js";
import "./study_cases.js";

after(cleanUp);
