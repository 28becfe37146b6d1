package org.relmine.workflows.graph;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import org.relmine.core.settings.Setting;
import org.relmine.reducers.table.Frequency;
import org.relmine.reducers.table.RankReducer;
import org.relmine.workflows.store.Manifest;

/** Wording that the stages' summaries share. */
public final class Summaries {
  private Summaries() {}

  @FormatMethod
  public static String format(String format, Object... arguments) {
    return String.format(Locale.ROOT, format, arguments);
  }

  /** What a frequency cut-off and a cap left of a table. */
  public static String keptAndDropped(
      Manifest manifest, String items, Setting<Integer> cutOff, Setting<Integer> cap) {
    return format(
            "%,d %s; dropped %,d below %s=%d",
            manifest.count(RankReducer.Count.KEPT),
            items,
            manifest.count(Frequency.Count.TOO_RARE),
            cutOff.key(),
            manifest.setting(cutOff))
        + overCap(manifest, cap);
  }

  public static String overCap(Manifest manifest, Setting<Integer> cap) {
    long dropped = manifest.count(RankReducer.Count.OVER_CAP);
    return dropped == 0
        ? ""
        : format(", %,d past %s=%d", dropped, cap.key(), manifest.setting(cap));
  }
}
