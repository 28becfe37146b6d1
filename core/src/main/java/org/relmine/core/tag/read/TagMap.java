package org.relmine.core.tag.read;

import com.google.common.base.Splitter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Renames and selects tags, in any letter case. "Component=TECHNOLOGY,Value" renames one, keeps
 * another and drops the rest; with a {@code *} among them, the rest are kept.
 */
public record TagMap(Map<String, String> renamed, Set<String> kept) {
  public static Optional<TagMap> parse(String text) {
    Map<String, String> renamed = new HashMap<>();
    Set<String> kept = new HashSet<>();
    for (String item : Splitter.on(',').trimResults().split(text.toUpperCase(Locale.ROOT))) {
      List<String> sides = Splitter.on('=').trimResults().splitToList(item);
      if (sides.size() > 2 || sides.contains("")) {
        return Optional.empty();
      }
      kept.add(sides.get(sides.size() - 1));
      if (sides.size() == 2) {
        renamed.put(sides.get(0), sides.get(1));
      }
    }
    return Optional.of(new TagMap(renamed, kept));
  }

  /** The tag's new name, unless it is dropped. */
  Optional<String> apply(String tag) {
    String key = tag.toUpperCase(Locale.ROOT);
    return Optional.ofNullable(renamed.get(key))
        .or(() -> Optional.of(tag).filter(same -> kept.contains(key) || kept.contains("*")));
  }
}
