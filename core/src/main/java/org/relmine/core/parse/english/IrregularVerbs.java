package org.relmine.core.parse.english;

import com.google.common.base.Splitter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Past forms that no ending predicts, and that are too rare for a treebank to be sure to have. */
final class IrregularVerbs {
  private static final List<String> PREFIXES =
      List.of(
          "", "be", "co-", "for", "fore", "mis", "out", "over", "re", "re-", "un", "under", "up",
          "with");

  /** Each entry is the base form and then its past forms. A model-written list. */
  private static final String VERBS =
      """
      arise:arose:arisen awake:awoke:awoken bear:bore:borne beat:beat:beaten begin:began:begun
      bend:bent bid:bade:bid:bidden bind:bound bite:bit:bitten bleed:bled blow:blew:blown
      break:broke:broken breed:bred bring:brought build:built burn:burnt buy:bought catch:caught
      choose:chose:chosen cling:clung come:came creep:crept deal:dealt dig:dug do:did:done
      draw:drew:drawn dream:dreamt drink:drank:drunk drive:drove:driven dwell:dwelt eat:ate:eaten
      fall:fell:fallen feed:fed fight:fought flee:fled fling:flung fly:flew:flown
      forsake:forsook:forsaken freeze:froze:frozen get:got:gotten give:gave:given go:went:gone
      grind:ground grow:grew:grown hang:hung hear:heard hew:hewn hide:hid:hidden hold:held
      kneel:knelt know:knew:known lay:laid lead:led leap:leapt learn:learnt lend:lent lie:lain
      light:lit make:made pay:paid prove:proven ride:rode:ridden ring:rang:rung rise:rose:risen
      run:ran see:saw:seen seek:sought sell:sold send:sent sew:sewn shake:shook:shaken shed:shed
      shine:shone shoot:shot shrink:shrank:shrunk sing:sang:sung sink:sank:sunk sit:sat
      slay:slew:slain sleep:slept slide:slid smite:smote:smitten sow:sown speak:spoke:spoken
      speed:sped spell:spelt spend:spent spin:spun spit:spat spring:sprang:sprung stand:stood
      steal:stole:stolen stick:stuck sting:stung strike:struck:stricken string:strung
      strive:strove:striven swear:swore:sworn sweep:swept swell:swollen swim:swam:swum swing:swung
      take:took:taken teach:taught tear:tore:torn tell:told think:thought throw:threw:thrown
      tread:trod:trodden wake:woke:woken wear:wore:worn weave:wove:woven wed:wed weep:wept win:won
      wind:wound write:wrote:written
      """;

  private static final Map<String, String> BASE_OF = new HashMap<>();

  static {
    for (String verb : Abbreviations.words(VERBS)) {
      List<String> forms = Splitter.on(':').splitToList(verb);
      for (String prefix : PREFIXES) {
        for (String past : forms.subList(1, forms.size())) {
          BASE_OF.put(prefix + past, prefix + forms.get(0));
        }
      }
    }
  }

  private IrregularVerbs() {}

  static @Nullable String baseOf(String past) {
    return BASE_OF.get(past);
  }
}
