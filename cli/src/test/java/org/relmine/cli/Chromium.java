package org.relmine.cli;

import static org.junit.Assert.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.Assume;

/** Drives a page in headless Chromium, through its DevTools protocol on a loopback port. */
final class Chromium implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int PATIENCE_SECONDS = 120;
  private static final String LISTENING = "DevTools listening on ";

  private final Process browser;
  private final WebSocket socket;
  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final List<String> faults = new ArrayList<>();
  private String session = "";
  private int calls;

  /** Skips the test on a machine without Chromium; .ci/run installs it. */
  Chromium(Path profile) throws IOException, InterruptedException {
    Optional<Path> program =
        Splitter.on(':')
            .splitToStream(System.getenv("PATH"))
            .map(folder -> Path.of(folder, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    Assume.assumeTrue("Chromium is not installed", program.isPresent());
    browser =
        new ProcessBuilder(
                program.get().toString(),
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank")
            .redirectErrorStream(true)
            .start();
    String address =
        browser
            .inputReader()
            .lines()
            .filter(line -> line.startsWith(LISTENING))
            .findFirst()
            .orElseThrow()
            .substring(LISTENING.length());
    socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(
                URI.create(address),
                new WebSocket.Listener() {
                  private final StringBuilder message = new StringBuilder();

                  @Override
                  public CompletionStage<?> onText(
                      WebSocket from, CharSequence part, boolean last) {
                    message.append(part);
                    if (last) {
                      messages.add(message.toString());
                      message.setLength(0);
                    }
                    return WebSocket.Listener.super.onText(from, part, last);
                  }
                })
            .join();
    JsonNode tab = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    session =
        call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
            .get("sessionId")
            .asText();
    for (String domain : List.of("Runtime", "Log", "Network")) {
      call(domain + ".enable", Map.of());
    }
  }

  void open(Path page, int width, int height) throws IOException, InterruptedException {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    call("Page.navigate", Map.of("url", page.toUri().toString()));
    await("document.readyState === 'complete'");
  }

  JsonNode evaluate(String expression) throws IOException, InterruptedException {
    JsonNode answer =
        call(
            "Runtime.evaluate",
            Map.of("expression", expression, "awaitPromise", true, "returnByValue", true));
    assertFalse(answer.toString(), answer.has("exceptionDetails"));
    return answer.path("result").path("value");
  }

  /** Waits until the expression is true. */
  void await(String condition) throws IOException, InterruptedException {
    evaluate(
        "(async () => { for (let tries = 0; !("
            + condition
            + "); tries++) { if (tries > 1500) throw new Error("
            + JSON.writeValueAsString("never: " + condition)
            + "); await new Promise(go => setTimeout(go, 20)); } })()");
  }

  /** The text of each element that the CSS selector finds, once there is any. */
  List<String> texts(String selector) throws IOException, InterruptedException {
    await(first(selector));
    return List.of(
        JSON.treeToValue(
            evaluate(
                "[...document.querySelectorAll("
                    + JSON.writeValueAsString(selector)
                    + ")].map(e => e.textContent)"),
            String[].class));
  }

  /** With the mouse, so the element must be visible. */
  void click(String selector) throws IOException, InterruptedException {
    await(first(selector) + "?.getClientRects().length");
    JsonNode box =
        evaluate(
            first(selector)
                + ".scrollIntoView({block: 'center', inline: 'center'}), "
                + first(selector)
                + ".getClientRects()[0].toJSON()");
    for (String type : List.of("mousePressed", "mouseReleased")) {
      call(
          "Input.dispatchMouseEvent",
          Map.of(
              "type",
              type,
              "button",
              "left",
              "clickCount",
              1,
              "x",
              box.get("x").asDouble() + box.get("width").asDouble() / 2,
              "y",
              box.get("y").asDouble() + box.get("height").asDouble() / 2));
    }
  }

  /** Replaces the text of a field. */
  void type(String selector, String text) throws IOException, InterruptedException {
    click(selector);
    evaluate(first(selector) + ".select()");
    call("Input.insertText", Map.of("text", text));
  }

  /** Script errors, blocked resources, and requests that leave the disk. */
  List<String> faults() {
    return faults;
  }

  private static String first(String selector) throws IOException {
    return "document.querySelector(" + JSON.writeValueAsString(selector) + ")";
  }

  private JsonNode call(String method, Map<String, Object> parameters)
      throws IOException, InterruptedException {
    Map<String, Object> request =
        new HashMap<>(Map.of("id", ++calls, "method", method, "params", parameters));
    if (!session.isEmpty()) {
      request.put("sessionId", session);
    }
    socket.sendText(JSON.writeValueAsString(request), true).join();
    while (true) {
      JsonNode message =
          JSON.readTree(
              Objects.requireNonNull(
                  messages.poll(PATIENCE_SECONDS, TimeUnit.SECONDS), "no answer to " + method));
      if (message.path("id").asInt() == calls) {
        assertFalse(message.toString(), message.has("error"));
        return message.get("result");
      }
      if (message.path("method").asText().equals("Runtime.exceptionThrown")
          || message.at("/params/entry/level").asText().equals("error")
          || message.at("/params/request/url").asText().startsWith("http")) {
        faults.add(message.toString());
      }
    }
  }

  @Override
  public void close() throws InterruptedException {
    List<ProcessHandle> children = browser.descendants().toList();
    socket.abort();
    browser.destroy();
    browser.waitFor();
    children.forEach(ProcessHandle::destroyForcibly);
  }
}
