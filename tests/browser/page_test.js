// All the cases run in one process, so that the browser starts once.

import { after } from "node:test";
import { cleanUp } from "./fixture.js";
import "./camera_cases.js";
import "./data_cases.js";
import "./design_cases.js";
import "./detail_cases.js";
import "./fight_cases.js";
import "./layout_cases.js";
import "./scenario_cases.js";
import "./study_cases.js";

after(cleanUp);
