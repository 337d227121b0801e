// Brings the template "push-button" to life.

import { find } from "../lib/dom.js";
import { reportSight } from "./sight.js";
import { offerNotifications } from "./switch.js";

const button = find("[data-push]");
const { push = "", on = "", blocked = "", failed = "" } = button.dataset;
reportSight(push);
offerNotifications(button, { on, blocked, failed });
