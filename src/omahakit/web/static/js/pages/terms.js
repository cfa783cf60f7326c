// A page that loads this has its words linked to the glossary.
import { keepTermsLinked } from "../learn/glossary.js";
import { find } from "../lib/dom.js";

keepTermsLinked(find("main"));
