package org.relmine.sandbox.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.io.IOUtils;

/** Writes the configuration of Hadoop and Oozie from the templates beside this class. */
final class SiteFiles {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([\\w.]+)}}");

  private final State state;
  private final Map<String, String> values = new HashMap<>();

  SiteFiles(State state, Map<String, Integer> ports) {
    this.state = state;
    Libraries libraries = new Libraries(state.lib());
    ports.forEach((name, port) -> values.put("port." + name, port.toString()));
    values.put("state", state.root().toString());
    values.put("conf", state.hadoopConf().toString());
    values.put("run", state.run().toString());
    values.put("jars", libraries.clusterJars());
    values.put("archive", libraries.classArchive().toString());
    values.put("agent", String.join(" ", agentOptions(state)));
    values.put("user", System.getProperty("user.name"));
    values.put("cores", Integer.toString(Math.max(2, Runtime.getRuntime().availableProcessors())));
  }

  /** The JVM options that make a process part of the sandbox. */
  static List<String> agentOptions(State state) {
    return List.of(
        "-javaagent:" + new Libraries(state.lib()).agent() + "=" + state.records(),
        "-Djava.net.preferIPv4Stack=true");
  }

  void write() throws IOException {
    for (String site :
        List.of("core-site", "hdfs-site", "yarn-site", "mapred-site", "capacity-scheduler")) {
      writeXml(site, state.hadoopConf());
    }
    writeText("log4j.properties", state.hadoopConf());

    Path oozieConf = state.oozieHome().resolve("conf");
    writeXml("oozie-site", oozieConf);
    writeText("oozie-log4j.properties", oozieConf);
    // The server does not start without these two, even empty.
    Files.createDirectories(oozieConf.resolve("action-conf"));
    Files.createDirectories(state.oozieHome().resolve("webapp"));

    Path java = writeText("java", state.javaHome().resolve("bin"));
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
    Path realJdk = state.javaHome().resolve("real");
    Files.deleteIfExists(realJdk);
    Files.createSymbolicLink(realJdk, Path.of(System.getProperty("java.home")));
  }

  private Path writeText(String name, Path folder) throws IOException {
    return Files.writeString(Files.createDirectories(folder).resolve(name), fill(template(name)));
  }

  private void writeXml(String name, Path folder) throws IOException {
    Properties settings = new Properties();
    settings.load(new StringReader(template(name + ".properties")));
    try (Writer out =
        Files.newBufferedWriter(Files.createDirectories(folder).resolve(name + ".xml"))) {
      XMLStreamWriter xml = XMLOutputFactory.newFactory().createXMLStreamWriter(out);
      xml.writeStartElement("configuration");
      for (String key : new TreeSet<>(settings.stringPropertyNames())) {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("property");
        writeElement(xml, "name", fill(key));
        writeElement(xml, "value", fill(settings.getProperty(key)));
        xml.writeEndElement();
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  private static void writeElement(XMLStreamWriter xml, String name, String text)
      throws XMLStreamException {
    xml.writeStartElement(name);
    xml.writeCharacters(text);
    xml.writeEndElement();
  }

  private static String template(String name) throws IOException {
    return IOUtils.toString(Objects.requireNonNull(SiteFiles.class.getResource(name), name), UTF_8);
  }

  private String fill(String text) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    Objects.requireNonNull(values.get(found.group(1)), found.group())));
  }
}
