package org.relmine.workflows.oozie;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.junit.Test;
import org.relmine.workflows.RunRequest;
import org.xml.sax.SAXException;

/**
 * Checks the checked-in Oozie files. With -Dupdate it rewrites the derived part of workflow.xml.
 */
public class OozieApplicationsTest {
  private static final Path FOLDER = Path.of("oozie");
  private static final Path WORKFLOW = FOLDER.resolve(Deployment.WORKFLOW);
  private static final Path COORDINATOR = FOLDER.resolve(Deployment.COORDINATOR);

  @Test
  public void theWorkflowFollowsTheStageGraph() throws IOException {
    String xml = Files.readString(WORKFLOW);
    String derived =
        xml.substring(0, xml.indexOf(WorkflowXml.BEGIN) + WorkflowXml.BEGIN.length())
            + WorkflowXml.nodes()
            + xml.substring(xml.indexOf(WorkflowXml.END));
    if (Boolean.getBoolean("update")) {
      Files.writeString(WORKFLOW, derived);
    }
    assertEquals("Run this test with -Dupdate", derived, Files.readString(WORKFLOW));
  }

  @Test
  public void bothApplicationsMatchOoziesSchemas() throws IOException, SAXException {
    validate(WORKFLOW, "oozie-workflow-1.0.xsd", "email-action-0.2.xsd");
    validate(COORDINATOR, "oozie-coordinator-0.5.xsd", "oozie-sla-0.2.xsd");
  }

  @Test
  public void everyTransitionHasANodeAndEveryNodeIsReached() throws IOException {
    assertEquals(
        matches(WORKFLOW, "<(?:action|decision|kill|end) name=\"([^\"]+)\""),
        matches(WORKFLOW, " to=\"([^\"]+)\""));
  }

  @Test
  public void everyVariableIsADeclaredParameter() throws IOException {
    for (Path file : List.of(WORKFLOW, COORDINATOR)) {
      Set<String> declared = matches(file, "<name>(\\w+)</name>");
      Set<String> used = matches(file, "\\$\\{([a-z]\\w*)[ }]");
      assertTrue(file + " uses " + used, declared.containsAll(used));
    }
  }

  @Test
  public void theExamplePropertiesAreValidRequests() throws IOException {
    for (String name : List.of("job.properties", "coordinator.properties")) {
      Properties properties = new Properties();
      try (Reader in = Files.newBufferedReader(FOLDER.resolve(name))) {
        properties.load(in);
      }
      RunRequest request =
          JobProperties.toRequest(key -> properties.getProperty(key, JobProperties.NONE));
      assertEquals("mahout", request.settings(true).get("relmine.svd.engine"));
    }
  }

  private static Set<String> matches(Path file, String regex) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(file))
        .results()
        .map(match -> match.group(1))
        .collect(Collectors.toSet());
  }

  private static void validate(Path file, String... schemas) throws IOException, SAXException {
    Source[] sources = new Source[schemas.length];
    for (int i = 0; i < schemas.length; i++) {
      sources[i] = new StreamSource(ClassLoader.getSystemResource(schemas[i]).toString());
    }
    SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
        .newSchema(sources)
        .newValidator()
        .validate(new StreamSource(file.toFile()));
  }
}
