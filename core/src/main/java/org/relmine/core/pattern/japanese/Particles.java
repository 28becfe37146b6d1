package org.relmine.core.pattern.japanese;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Brings the particles after a noun to one spelling for each meaning. */
final class Particles {
  static final String SUBJECT = "が";
  static final String OBJECT = "を";
  static final String OF = "の";
  static final String BY = "によって";

  /** Those that join the items of a list. */
  static final Set<String> AND = Set.of("と", "や", "および", "及び", "ならびに", "並びに", "とか");

  /** Those by which a noun takes part in a clause. */
  static final Set<String> CASES =
      Set.of(
          SUBJECT, OBJECT, BY, "に", "で", "と", "から", "より", "まで", "として", "とともに", "に対して", "について",
          "を通じて");

  /** Those by which a noun modifies a noun. */
  static final Set<String> ADNOMINAL = Set.of(OF, "による", "との", "への", "からの", "に対する", "に関する");

  private static final Map<String, String> VARIANTS =
      Map.ofEntries(
          Map.entry("へ", "に"),
          Map.entry("へと", "に"),
          Map.entry("にて", "で"),
          Map.entry("において", "で"),
          Map.entry("に於いて", "で"),
          Map.entry("における", OF),
          Map.entry("での", OF),
          Map.entry("により", BY),
          Map.entry("と共に", "とともに"),
          Map.entry("に対し", "に対して"),
          Map.entry("に関して", "について"),
          Map.entry("についての", "に関する"),
          Map.entry("を通して", "を通じて"),
          Map.entry("といった", "という"));

  /** What can follow に, と or を to make a longer particle. */
  private static final Pattern COMPOUND =
      Pattern.compile(
          "(?:に(?:よって|より|よる|よれば|おいて|於いて|おける|ついて|対して|対し|対する|関して|関する|とって)|と(?:して|ともに|共に|いう|いった)|を(?:通[じし]て|はじめ|始め|もって))[はものと]?");

  private static final Pattern FOCUS = Pattern.compile("など|等|だけ|のみ|さえ|こそ");

  private Particles() {}

  static boolean isCompound(String particles) {
    return COMPOUND.matcher(particles).matches();
  }

  static boolean marksTopic(String written) {
    return written.endsWith("は") || written.endsWith("も");
  }

  static String standard(String written) {
    String bare = written.length() < 2 ? written : FOCUS.matcher(written).replaceAll("");
    bare = marksTopic(bare) ? bare.substring(0, bare.length() - 1) : bare;
    return VARIANTS.getOrDefault(bare, bare);
  }
}
