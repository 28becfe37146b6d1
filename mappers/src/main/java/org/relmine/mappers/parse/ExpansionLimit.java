package org.relmine.mappers.parse;

import com.google.common.io.CountingInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.relmine.core.input.Limits;

/** An archive's content, which fails once it has grown out of all proportion. */
final class ExpansionLimit extends ProxyInputStream {
  static final class Exceeded extends IOException {
    private static final long serialVersionUID = 1;

    Exceeded() {
      super("an archive that unpacks to over " + Limits.EXPANSION + " times its size");
    }
  }

  private final CountingInputStream packed;
  private long unpacked;

  ExpansionLimit(InputStream content, CountingInputStream packed) {
    super(content);
    this.packed = packed;
  }

  @Override
  protected void afterRead(int bytes) throws Exceeded {
    unpacked += Math.max(0, bytes);
    if (unpacked > Limits.FREE_EXPANSION + Limits.EXPANSION * packed.getCount()) {
      throw new Exceeded();
    }
  }
}
