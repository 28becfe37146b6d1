package org.relmine.mappers;

import java.util.List;
import org.relmine.avro.Argument;
import org.relmine.avro.Mention;
import org.relmine.avro.Phrasing;
import org.relmine.avro.SentenceMentions;

/** Records of the patterns stage, with only what later mappers read. */
public final class Mentions {
  private Mentions() {}

  public static Phrasing phrasing(String key) {
    return new Phrasing(key, key, true, "", false, List.of("write agent patient"));
  }

  public static Mention mention(int x, String key, int y) {
    return new Mention(new Argument(x, 0, 1), new Argument(y, 2, 3), true, phrasing(key), 0.8f);
  }

  public static SentenceMentions sentence(Mention... mentions) {
    return new SentenceMentions("document", "A sentence.", List.of(mentions), "");
  }
}
