package org.relmine.workflows.oozie;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.relmine.core.vector.Kernels;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.graph.Node;
import org.relmine.workflows.graph.SingleJobStage;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.parse.ParseStage;

/** Derives the nodes of workflow.xml from the stage graph. */
final class WorkflowXml {
  static final String BEGIN =
      "  <!-- From here on, derived from the stage graph: see OozieApplicationsTest. -->\n";
  static final String END = "  <!-- End of the derived nodes. -->\n";

  private WorkflowXml() {}

  /** The workflows share their first node and their last, and a decision picks what is between. */
  static String nodes() {
    StringBuilder cases = new StringBuilder();
    StringBuilder branches = new StringBuilder();
    for (Workflow workflow : Workflow.values()) {
      List<Stage> stages = workflow.stages();
      List<Node> nodes = Node.of(stages.stream().filter(WorkflowXml::hasNodes).toList());
      cases.append(
          "    <case to=\"%s\">${workflow eq '%s'}</case>\n"
              .formatted(entry(nodes.get(1)), workflow.label()));
      branches
          .append("\n  <!-- With workflow=%s. -->".formatted(workflow.label()))
          .append(branch(stages, nodes));
    }
    String decision =
        "\n<decision name=\"which\">\n  <switch>\n%s    <default to=\"fail\"/>\n  </switch>\n</decision>\n";
    return "  <start to=\"%s\"/>\n".formatted(ParseStage.NAME)
        + java(ParseStage.NAME, "", List.of(ParseStage.NAME), false, "which")
        + indent(decision.formatted(cases))
        + branches
        + java(NodeMain.PUBLISH, "", List.of(NodeMain.PUBLISH), false, "end");
  }

  private static String branch(List<Stage> stages, List<Node> nodes) {
    StringBuilder xml = new StringBuilder();
    for (int i = 1; i < nodes.size(); i++) {
      Node node = nodes.get(i);
      Node following = i + 1 < nodes.size() ? nodes.get(i + 1) : null;
      String next = following == null ? NodeMain.PUBLISH : entry(following);
      if (node.stage() instanceof SingleJobStage stage) {
        xml.append(mapReduce(stage, nodes.get(i - 1).name(), next));
      } else {
        boolean asked = following != null && following.stage() instanceof SingleJobStage;
        int place = stages.indexOf(node.stage());
        // A stage without a node runs in this one's launcher, and word vectors need the kernels.
        boolean hosts = place > 0 && !hasNodes(stages.get(place - 1));
        String options = hosts ? "  <java-opt>" + Kernels.JVM_OPTION + "</java-opt>\n" : "";
        xml.append(java(node.name(), options, List.of(node.name()), asked, next));
      }
    }
    return xml.toString();
  }

  private static boolean hasNodes(Stage stage) {
    return stage.isNeeded(property -> null);
  }

  private static String entry(Node node) {
    return node.stage() instanceof SingleJobStage ? node.name() + "-needed" : node.name();
  }

  private static String mapReduce(SingleJobStage stage, String before, String next) {
    String name = stage.name();
    String job =
        """
        <map-reduce>
          <configuration>
            <property><name>%s</name><value>%s</value></property>
          </configuration>
          <config-class>%s</config-class>
        </map-reduce>
        """
            .formatted(JobConfigurator.STAGE, name, JobConfigurator.class.getName());
    String decision =
        """

        <!-- One job, so Oozie runs it itself, unless its output is already committed. -->
        <decision name="%s-needed">
          <switch>
            <case to="%s">${wf:actionData('%s')['%s'] eq '%s'}</case>
            <default to="%s"/>
          </switch>
        </decision>
        """
            .formatted(name, name, before, NodeMain.NEXT, NodeMain.RUN, next);
    List<String> arguments = new ArrayList<>(List.of(name));
    for (Enum<?> counter : stage.counters()) {
      arguments.add(
          "%s=${hadoop:counters('%s')['%s']['%s']}"
              .formatted(
                  counter.name(), name, counter.getDeclaringClass().getName(), counter.name()));
    }
    return indent(decision)
        + action(name, job, name + "-commit")
        + java(name + "-commit", "", arguments, false, next);
  }

  private static String java(
      String name, String options, List<String> arguments, boolean capture, String next) {
    String body =
        "<java>\n  <main-class>%s</main-class>\n%s%s%s</java>\n"
            .formatted(
                NodeMain.class.getName(),
                options,
                arguments.stream().map(a -> "  <arg>" + a + "</arg>\n").collect(joining()),
                capture ? "  <capture-output/>\n" : "");
    return action(name, body, next);
  }

  private static String action(String name, String body, String next) {
    return indent(
        """

        <action name="%s" retry-max="${retries}" retry-interval="${retryMinutes}">
        %s  <ok to="%s"/>
          <error to="notify"/>
        </action>
        """
            .formatted(name, indent(body), next));
  }

  private static String indent(String lines) {
    return lines.replaceAll("(?m)^(?=.)", "  ");
  }
}
