"""A page of a document, worked as a user would: through its requests alone, or in a real browser."""

import json
import os
import re
from html.parser import HTMLParser

JSON = {"Accept": "application/json"}


class _Form(HTMLParser):
    """What `#typed` shows, by keys and ids. A list is a dict too."""

    def __init__(self, html):
        super().__init__()
        self.values, self.starts, self.state = {}, {}, None
        self._open, self._hidden, self._text = [], 0, None  # (tag, path or None) of each open element
        self.feed(html)

    def handle_starttag(self, tag, pairs):
        has = dict(pairs)
        if "data-state" in has and has.get("id") == "work":
            self.state = json.loads(has["data-state"])
        path = self._open[-1] if self._open else None
        if tag == "template":
            self._hidden += 1
            if self._hidden == 1 and path is not None:
                self.starts[path] = json.loads(has["data-start"])
        if self._hidden:
            return
        if has.get("id") == "typed":
            path = ()
        elif path is not None and "data-key" in has:
            path = (*path, has["data-key"])
            self._put(path, {} if has["data-kind"] in ("record", "list") else "")
        is_chosen = "selected" in has or "checked" in has
        if path and (is_chosen or (tag == "input" and has.get("type") not in ("radio", "checkbox", "file"))):
            self._put(path, has.get("value") or "")
        self._text = path if tag == "textarea" else None
        if tag in ("div", "fieldset", "details"):
            self._open.append(path)

    def handle_endtag(self, tag):
        self._text = None
        if tag == "template":
            self._hidden -= 1
        elif tag in ("div", "fieldset", "details") and not self._hidden:
            self._open.pop()

    def handle_data(self, data):
        if self._text:
            self._put(self._text, data)

    def _put(self, path, value):
        owner(self.values, path)[path[-1]] = value


def owner(value, path):
    for step in path[:-1]:
        value = value.setdefault(step, {})
    return value


class Tab:
    """Does what the page's script would. Each edit gives back its conflict or its fault, if it has one."""

    def __init__(self, client, root, page=""):
        self.client, self.root = client, root
        self.open(page)

    def open(self, page):
        self.page, self.text = page, self.client(self.root + page, follow_redirects=True).text
        form = _Form(self.text)
        self.state, self.shown, self.starts, self.held = form.state, form.values, form.starts, None
        self.base = self.state and self.state["base"]

    def screen(self):
        return self.shown

    def path(self, *steps):
        """Of keys and indexes, as one of keys and ids."""
        value, path = self.screen(), []
        for step in steps:
            path.append(list(value)[step] if isinstance(step, int) else step)
            value = value.get(path[-1], {})
        return tuple(path)

    def type(self, path, text, **more):
        path = self.path(*path)
        owner(self.shown, path)[path[-1]] = text.strip()
        was = owner(self.base, path).get(path[-1]) or ""
        return self.send("set", path, **{"was": was, "now": text.strip(), **more})

    def add(self, path):
        listed = owner(self.shown, (*(path := self.path(*path)), ""))
        after, id = list(listed), f"@{os.urandom(5).hex()}"
        value = next(it for at, it in self.starts.items() if at[-1] == path[-1])
        listed[id], owner(self.base, (*path, id))[id] = (json.loads(json.dumps(value)) for _ in range(2))
        return self.send("add", (*path, id), value=value, after=after)

    def remove(self, path):
        del owner(self.shown, path := self.path(*path))[path[-1]]
        return self.send("remove", path, was=owner(self.base, path)[path[-1]])

    def move_up(self, path):
        listed = owner(self.shown, path := self.path(*path))
        ids = list(listed)
        ids.insert((index := ids.index(path[-1])) - 1, ids.pop(index))
        for id in ids:
            listed[id] = listed.pop(id)
        return self.send("move", path, after=ids[: index - 1])

    def send(self, does, path, revive=(), **fields):
        operation = {"does": does, "path": [*self.state["section"], *path], **fields}
        reply = self._ask([operation], revive)
        (result,) = reply["results"]
        self.held = None if "stored" in result else (does, path, fields, result)
        if self.held:
            return result
        if does == "set":
            owner(self.base, path)[path[-1]] = result["stored"]
        elif does == "remove":
            owner(self.base, path).pop(path[-1], None)
        return self.look() if reply["stale"] else None

    def choose(self, choice):
        does, path, fields, result = self.held
        conflict = result.get("conflict")
        if choice == "They are the same one":
            swapped = {conflict["gone"]: conflict["instead"]}
            self.state["section"] = [swapped.get(it, it) for it in self.state["section"]]
            self.send(does, [swapped.get(it, it) for it in path], **fields)
        elif choice == "Keep mine" and "gone" in conflict:
            self.send(does, path, [conflict["gone"]], **fields)
        elif choice == "Keep mine":
            self.send(does, path, **{**fields, "was": conflict["was"] or ""})
        self.look()

    def look(self):
        """Catches up with the file. If its entry is gone, it goes to the first page."""
        place = self._ask([])["place"]
        moved = place and place[1:] and f"{self.page.partition('/')[0]}/{place[1] + 1}"
        self.open("" if place is None else moved or self.page)

    def press(self, action, **form):
        return self.client(self.root + action, method="POST", data=form, headers=JSON)

    def button(self, words):
        id = self.state["section"][1:]
        action = {"Add": "add", "Remove from the game": "remove", "Move up the list": "raise"}[words]
        assert self.press(f"runners/{action}", id=id).status_code == 200

    def go_back(self, way):
        """Whether it could."""
        self._ask([])
        return self.press(way, step=self.state[way]["key"]).status_code == 200

    def _ask(self, operations, revive=()):
        body = {key: self.state[key] for key in ("section", "version")}
        body |= {"operations": operations, "revive": revive}
        reply = self.client(f"{self.root}save", method="POST", data=json.dumps(body), headers=JSON).json
        assert "results" in reply, reply
        self.state |= reply
        return reply


_READ = """() => {
  const read = (field) => {
    if (!["record", "list"].includes(field.dataset.kind)) {
      const shown = "input:checked, select, textarea, input:not([type=radio], [type=checkbox])";
      return field.querySelector(shown)?.value.trim() ?? "";
    }
    const all = [...field.querySelectorAll("[data-kind]")];
    const own = all.filter((it) => it.parentElement.closest("[data-kind]") === field);
    return Object.fromEntries(own.map((it) => [it.dataset.key, read(it)]));
  };
  return JSON.stringify(read(document.querySelector("#typed")));
}"""
# A tab that is hidden does not watch the file, so it learns of other hands only when the test says.
_WATCHED = """
Object.defineProperty(document, "hidden", { get: () => true });
const { fetch: plain } = window;
let open = 0, since = 0;
window.fetch = async (...given) => {
  open++;
  try { const it = await plain(...given); await it.clone().text(); return it; }
  finally { open--; since = performance.now(); }
};
addEventListener("beforeunload", () => open++);
window.isStill = () => !open && performance.now() - since > 80 && document.readyState === "complete"
  && document.querySelector("#saved").dataset.state !== "saving";
"""


class BrowserTab:
    """The same, with keys and clicks."""

    path = Tab.path

    def __init__(self, page, root):
        self._page, self.root = page, root
        page.add_init_script(_WATCHED)
        page.route("**/{sheet,preview}", lambda route: route.fulfill(json={"html": "", "notes": []}))
        self.open("")

    def open(self, page):
        self._page.goto(self.root + page)
        self._still()

    @property
    def state(self):
        return json.loads(self._page.locator("#work").get_attribute("data-state"))

    def screen(self):
        return json.loads(self._page.evaluate(_READ))

    def type(self, path, text):
        field = self._field(path)
        box = field.locator("textarea, select, input").first
        if (kind := field.get_attribute("data-kind")) in ("track", "tick"):
            field.locator(f"[value='{text}']").check() if text or kind == "track" else box.uncheck()
        elif box.evaluate("it => it.matches('select')"):
            box.select_option(text)
        elif (old := box.input_value()) and text.startswith(old) and "\n" not in text:
            box.press("Control+End")
            box.press_sequentially(text.removeprefix(old))
        else:
            box.fill(text)
        return self._still()

    def add(self, path):
        self._field(path).locator("> [data-add]").click()
        return self._still()

    def remove(self, path):
        self._field(path).locator("xpath=../button[@data-remove]").click()
        return self._still()

    def move_up(self, path):
        self._field(path).locator("xpath=../button[@data-raise]").click()
        return self._still()

    def choose(self, choice):
        self._page.locator("#alerts").get_by_role("button", name=choice).click()
        self._still(300)

    def look(self):
        self._page.keyboard.press("Control+s")
        self._still(100)

    def button(self, words):
        found = "#add-runner" if words == "Add" else f"button:text-is('{words}')"
        self._page.locator(found).click()
        self._still(200)

    def go_back(self, way):
        self.look()
        self._page.locator(f"#{way}").click()
        self._still(200)
        return not self._page.locator("#alerts .error").count()

    def _field(self, path):
        self._page.evaluate("document.querySelectorAll('#typed details').forEach(it => it.open = true)")
        self._page.evaluate("document.querySelector('.alerts').style.width = '15rem'")
        first, *rest = (f"[data-key='{it}']" for it in self.path(*path))
        return self._page.locator(" ".join([f"#typed {first}:not([data-key] *)", *rest]))

    def _still(self, first_ms=0):
        self._page.wait_for_timeout(first_ms)
        self._page.wait_for_function("() => window.isStill()")
        for kind, words in (("conflict", "Keep mine"), ("fault", re.compile("Drop this edit|Put it back"))):
            if self._page.locator("#alerts").get_by_role("button", name=words).count():
                return {kind: self._page.locator("#alerts").inner_text()}
        return None
