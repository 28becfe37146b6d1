package org.relmine.core.pattern.japanese;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.relmine.core.parse.japanese.Scripts;

/**
 * Reduces a statement to its main word and the parts that X and Y play for it. XがYを建立する,
 * YがXによって建立される and YはXの建立だ all come to 建立 with an agent and a patient.
 */
final class Cues {
  private static final String AGENT = "agent";
  private static final String PATIENT = "patient";
  private static final String PLACE = "place";
  private static final String OWNER = "of";

  /** To be in Y's north is to be in Y. */
  private static final Pattern PART_OF_PLACE = Pattern.compile("[東西南北中]+[央心]?[部端]|地|境内|市街地|一角");

  /** With these, に and で say the same. */
  private static final Set<String> AT_A_PLACE =
      Set.of(
          "生まれる", "生れる", "産まれる", "誕生", "出生", "没", "死去", "暮らす", "育つ", "建立", "創建", "設立", "創業", "位置",
          "開業");

  /** In the passive of these, に marks who did it; with others, mostly where or as what. */
  private static final Set<String> DONE_BY =
      Set.of(
          "殺す", "殺害", "暗殺", "滅ぼす", "討つ", "攻める", "攻撃", "破る", "倒す", "襲う", "捕らえる", "逮捕", "育てる", "認める",
          "重用", "寵愛", "買収", "吸収", "招く", "継承", "引き継ぐ", "受け継ぐ");

  /** To do these to Y's N is to be Y's N. */
  private static final Set<String> BEING =
      Set.of(
          "となる", "になる", "を務める", "をつとめる", "にあたる", "に当たる", "として生まれる", "に生まれる", "として知られる", "に就任する",
          "とされる");

  /** Nouns for the maker or the thing made, with their verbs. */
  private static final Map<String, String> MAKERS = Map.of("著者", "書く", "作者", "書く");

  private static final Map<String, String> WORKS =
      Map.of("著書", "書く", "著作", "書く", "著", "書く", "作", "作る");
  private static final Map<String, String> ORIGINS =
      Map.of("生まれ", "生まれる", "生れ", "生まれる", "出身", "出身");
  private static final Set<String> MAKING =
      Set.of("建立", "創建", "設計", "制作", "製作", "開発", "作曲", "作詞", "発明", "主催", "所蔵", "所有", "編纂");

  private Cues() {}

  /**
   * The main cue, then one for each kanji of its word, by which 建立, 創建 and 建てる are a little alike.
   */
  static List<String> of(Statement statement) {
    String main = main(statement);
    String word = main.substring(0, main.indexOf(' '));
    List<String> cues = new ArrayList<>(List.of(main));
    if (!word.contains("+") && !main.endsWith(OWNER)) {
      word.codePoints()
          .filter(Scripts::isKanji)
          .distinct()
          .forEach(
              kanji -> cues.add(Character.toString(kanji) + '*' + main.substring(word.length())));
    }
    return cues;
  }

  private static String main(Statement statement) {
    Predicate predicate = statement.predicate();
    boolean owned = statement.link().equals(Particles.OF);
    if (predicate.isCopula()
        || (owned
            && statement.xCase().equals(Particles.SUBJECT)
            && statement.completions().isEmpty()
            && BEING.contains(statement.yCase() + predicate.wording()))) {
      return ofNoun(statement.noun(), statement.link());
    }
    String verb = predicate.lemma().replaceFirst("(?<=.)する$", "");
    String yPart = part(statement.yCase(), verb, predicate);
    StringBuilder word = new StringBuilder(verb);
    if (predicate.voice() == Predicate.Voice.CAUSATIVE
        || predicate.voice() == Predicate.Voice.CAUSED) {
      word.append("+使役");
    }
    boolean inPlace =
        owned
            && PART_OF_PLACE.matcher(statement.noun()).matches()
            && (statement.yCase().equals("に") || statement.yCase().equals("で"));
    if (!statement.noun().isEmpty() && !inPlace) {
      word.append('+').append(statement.noun());
      yPart += '+' + statement.link();
    }
    statement.completions().stream()
        .filter(completion -> !completion.endsWith("として"))
        .forEach(completion -> word.append('+').append(completion));
    return cue(word.toString(), part(statement.xCase(), verb, predicate), yPart);
  }

  private static String ofNoun(String noun, String link) {
    if (link.equals(Particles.OF) || link.equals("による")) {
      if (MAKING.contains(noun) || WORKS.containsKey(noun)) {
        return cue(WORKS.getOrDefault(noun, noun), PATIENT, AGENT);
      }
      if (MAKERS.containsKey(noun) || (noun.length() == 3 && noun.endsWith("者"))) {
        return cue(MAKERS.getOrDefault(noun, noun.substring(0, 2)), AGENT, PATIENT);
      }
      if (ORIGINS.containsKey(noun)) {
        return cue(ORIGINS.getOrDefault(noun, noun), AGENT, PLACE);
      }
    }
    return cue(noun, AGENT, link.equals(Particles.OF) ? OWNER : link);
  }

  private static String part(String particle, String verb, Predicate predicate) {
    boolean passive =
        predicate.voice() == Predicate.Voice.PASSIVE || predicate.voice() == Predicate.Voice.CAUSED;
    return switch (particle) {
      case Particles.SUBJECT -> passive ? PATIENT : AGENT;
      case Particles.OBJECT -> passive ? particle : PATIENT;
      case Particles.BY -> passive ? AGENT : particle;
      case "に" ->
          passive && DONE_BY.contains(verb) ? AGENT : AT_A_PLACE.contains(verb) ? PLACE : particle;
      case "で" -> PLACE;
      default -> particle;
    };
  }

  static String cue(String word, String xPart, String yPart) {
    return String.join(" ", word.replace(' ', '_'), xPart, yPart);
  }
}
