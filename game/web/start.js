// Says why, if the page cannot start. It is in the oldest JavaScript, so that a browser that cannot read the rest runs it.

(function () {
  var TOO_OLD =
    "这个浏览器太旧，打不开游戏。请更新它，或者换一个浏览器。在微信里，请点右上角“···”，选“在浏览器打开”。\n" +
    "This browser is too old for the game. Update it, or use another. In WeChat, tap ··· and open it in the browser.";
  var MISSING =
    "游戏没有加载完整。请检查网络，再试一次。\nPart of the game did not load. Check the network, and try again.";
  var BROKEN = "游戏启动时出错了。\nThe game met an error as it started.";
  var why = "";

  function show() {
    var text = document.getElementById("why");
    if (!text || !why) return;
    text.textContent = why;
    document.documentElement.setAttribute("data-failed", "");
  }

  /** @param {string} text */
  function fail(text) {
    why = why || text;
    show();
  }

  /** A server that refuses the name that it was reached by sends the document, but none of the modules. */
  function askTheServer() {
    var request = new XMLHttpRequest();
    request.onload = function () {
      if (request.status !== 403 || !/^text\/plain/.test(request.getResponseHeader("content-type") || "")) return;
      why = request.responseText;
      show();
    };
    request.open("POST", "api/rules");
    request.send();
  }

  /** @param {Event} event */
  function hear(event) {
    var page = document.getElementById("page");
    var element = /** @type {HTMLElement} */ (event.target);
    var error = /** @type {ErrorEvent} */ (event);
    if (why || (page && page.firstChild)) return;
    if (element.tagName) {
      if (element.getAttribute("rel") === "icon") return;
      fail(MISSING + "\n" + (element.getAttribute("src") || element.getAttribute("href")));
      askTheServer();
    } else if (/\.js/.test(error.filename)) {
      // Without a file's name, it comes from something that the browser or WeChat has put into the page.
      fail((error.message.indexOf("SyntaxError") >= 0 ? TOO_OLD : BROKEN) + "\n" + error.message);
    }
  }

  document.addEventListener("DOMContentLoaded", function () {
    var again = document.getElementById("again");
    if (again) again.onclick = location.reload.bind(location);
    show();
  });
  window.addEventListener("error", hear, true);
  if (!("noModule" in document.createElement("script") && window.ResizeObserver && CSS.supports("inset", "0")))
    fail(TOO_OLD);
})();
