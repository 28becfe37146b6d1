package org.relmine.sandbox.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.net.InetAddress;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes every TCP and UDP bind a loopback bind, and the local host's address the loopback address.
 * Hadoop has no setting for the address of its shuffle handler or its application master.
 */
final class LoopbackPatch implements ClassFileTransformer {
  private static final String ADDRESS = "java/net/InetAddress";
  private static final String NET = "sun/nio/ch/Net";

  /** The one method through which the JDK's sockets and channels bind. */
  private static final String BIND =
      "bind(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)V";

  private static final int BIND_ADDRESS_ARGUMENT = 2;
  private static final String LOCAL_HOST = "getLocalHost()Ljava/net/InetAddress;";

  private int patchedMethods;

  private LoopbackPatch() {}

  static void apply(Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    Class<?>[] targets = {InetAddress.class, Class.forName(NET.replace('/', '.'), false, null)};
    LoopbackPatch patch = new LoopbackPatch();
    instrumentation.addTransformer(patch, true);
    instrumentation.retransformClasses(targets);
    // A transformer that stays would slow the loading of every later class.
    instrumentation.removeTransformer(patch);
    if (patch.patchedMethods != targets.length) {
      throw new IllegalStateException("cannot keep this JDK on loopback; use JDK 17");
    }
  }

  @Override
  public byte @Nullable [] transform(
      ClassLoader loader, String name, Class<?> loaded, ProtectionDomain domain, byte[] bytes) {
    if (!ADDRESS.equals(name) && !NET.equals(name)) {
      return null;
    }
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    reader.accept(new Patcher(writer), 0);
    return writer.toByteArray();
  }

  private final class Patcher extends ClassVisitor {
    Patcher(ClassWriter writer) {
      super(Opcodes.ASM9, writer);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
      switch (name.concat(descriptor)) {
        case BIND -> {
          patchedMethods++;
          return new MethodVisitor(Opcodes.ASM9, method) {
            @Override
            public void visitCode() {
              beginWithLoopback(method);
              method.visitVarInsn(Opcodes.ASTORE, BIND_ADDRESS_ARGUMENT);
            }
          };
        }
        case LOCAL_HOST -> {
          patchedMethods++;
          beginWithLoopback(method);
          method.visitInsn(Opcodes.ARETURN);
          method.visitMaxs(0, 0);
          method.visitEnd();
          return null;
        }
        default -> {
          return method;
        }
      }
    }
  }

  private static void beginWithLoopback(MethodVisitor method) {
    method.visitCode();
    method.visitMethodInsn(
        Opcodes.INVOKESTATIC, ADDRESS, "getLoopbackAddress", "()Ljava/net/InetAddress;", false);
  }
}
