// The script of the takedowns' pages, the first of which has the calculator.

import { startPage } from "../shared/page/start.js";
import { one } from "../shared/ui/dom.js";
import { startCalculator } from "../takedowns/calculator.js";
import { carryWay, startWays } from "../takedowns/ways.js";

carryWay();
if (one("form#attack")) startCalculator(one("form#attack"));
else startWays();
startPage();
