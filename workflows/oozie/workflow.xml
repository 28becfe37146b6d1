<?xml version="1.0" encoding="UTF-8"?>
<!--
  Raw text to relations, for a batch or for one night; or the training or applying of a tagger.
  job.properties explains the parameters.

  Each node commits its output under a fingerprint of its inputs and settings, and does nothing if
  that is already there. So any node can be retried, and any rerun repeats no finished work.
  Readers see the result only after the last node, publish.
-->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="relmine">
  <parameters>
    <property><name>nameNode</name></property>
    <property><name>resourceManager</name></property>
    <property><name>workflow</name><value>relations</value></property>
    <property><name>input</name></property>
    <property><name>output</name></property>
    <property><name>preset</name><value>default</value></property>
    <property><name>settings</name><value>none</value></property>
    <property><name>night</name><value>none</value></property>
    <property><name>doneFlag</name><value>_SUCCESS</value></property>
    <property><name>queueName</name><value>default</value></property>
    <property><name>driverMemoryMb</name><value>2048</value></property>
    <property><name>retries</name><value>1</value></property>
    <property><name>retryMinutes</name><value>1</value></property>
    <property><name>notifyEmail</name><value>none</value></property>
  </parameters>

  <global>
    <resource-manager>${resourceManager}</resource-manager>
    <name-node>${nameNode}</name-node>
    <configuration>
      <property><name>oozie.launcher.queue</name><value>${queueName}</value></property>
      <property><name>oozie.launcher.memory.mb</name><value>${driverMemoryMb}</value></property>
      <property><name>mapreduce.job.queuename</name><value>${queueName}</value></property>
      <property><name>relmine.request.id</name><value>${wf:id()}</value></property>
      <property><name>relmine.request.workflow</name><value>${workflow}</value></property>
      <property><name>relmine.request.input</name><value>${input}</value></property>
      <property><name>relmine.request.output</name><value>${output}</value></property>
      <property><name>relmine.request.preset</name><value>${preset}</value></property>
      <property><name>relmine.request.settings</name><value>${settings}</value></property>
      <property><name>relmine.request.night</name><value>${night}</value></property>
      <property><name>relmine.request.doneFlag</name><value>${doneFlag}</value></property>
    </configuration>
  </global>

  <!-- From here on, derived from the stage graph: see OozieApplicationsTest. -->
  <start to="parse"/>

  <action name="parse" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>parse</arg>
    </java>
    <ok to="which"/>
    <error to="notify"/>
  </action>

  <decision name="which">
    <switch>
      <case to="phrases-1">${workflow eq 'relations'}</case>
      <case to="features">${workflow eq 'tagger-train'}</case>
      <case to="apply">${workflow eq 'tagger-apply'}</case>
      <case to="extract">${workflow eq 'extract'}</case>
      <default to="fail"/>
    </switch>
  </decision>

  <!-- With workflow=relations. -->
  <action name="phrases-1" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>phrases-1</arg>
    </java>
    <ok to="phrases-2"/>
    <error to="notify"/>
  </action>

  <action name="phrases-2" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>phrases-2</arg>
    </java>
    <ok to="phrases-3"/>
    <error to="notify"/>
  </action>

  <action name="phrases-3" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>phrases-3</arg>
    </java>
    <ok to="phrases-4"/>
    <error to="notify"/>
  </action>

  <action name="phrases-4" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>phrases-4</arg>
    </java>
    <ok to="entities"/>
    <error to="notify"/>
  </action>

  <action name="entities" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>entities</arg>
    </java>
    <ok to="pairs"/>
    <error to="notify"/>
  </action>

  <action name="pairs" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>pairs</arg>
    </java>
    <ok to="patterns"/>
    <error to="notify"/>
  </action>

  <action name="patterns" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>patterns</arg>
    </java>
    <ok to="count"/>
    <error to="notify"/>
  </action>

  <action name="count" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>count</arg>
      <capture-output/>
    </java>
    <ok to="pmi-needed"/>
    <error to="notify"/>
  </action>

  <!-- One job, so Oozie runs it itself, unless its output is already committed. -->
  <decision name="pmi-needed">
    <switch>
      <case to="pmi">${wf:actionData('count')['next'] eq 'run'}</case>
      <default to="svd"/>
    </switch>
  </decision>

  <action name="pmi" retry-max="${retries}" retry-interval="${retryMinutes}">
    <map-reduce>
      <configuration>
        <property><name>relmine.node</name><value>pmi</value></property>
      </configuration>
      <config-class>org.relmine.workflows.oozie.JobConfigurator</config-class>
    </map-reduce>
    <ok to="pmi-commit"/>
    <error to="notify"/>
  </action>

  <action name="pmi-commit" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>pmi</arg>
      <arg>ROWS=${hadoop:counters('pmi')['org.relmine.core.vector.MatrixCount']['ROWS']}</arg>
      <arg>NON_ZEROS=${hadoop:counters('pmi')['org.relmine.core.vector.MatrixCount']['NON_ZEROS']}</arg>
    </java>
    <ok to="svd"/>
    <error to="notify"/>
  </action>

  <action name="svd" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <java-opt>--add-modules=jdk.incubator.vector</java-opt>
      <arg>svd</arg>
    </java>
    <ok to="join"/>
    <error to="notify"/>
  </action>

  <action name="join" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>join</arg>
    </java>
    <ok to="relations"/>
    <error to="notify"/>
  </action>

  <action name="relations" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>relations</arg>
    </java>
    <ok to="publish"/>
    <error to="notify"/>
  </action>

  <!-- With workflow=tagger-train. -->
  <action name="features" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>features</arg>
    </java>
    <ok to="cluster"/>
    <error to="notify"/>
  </action>

  <action name="cluster" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>cluster</arg>
    </java>
    <ok to="rebalance"/>
    <error to="notify"/>
  </action>

  <action name="rebalance" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>rebalance</arg>
    </java>
    <ok to="train"/>
    <error to="notify"/>
  </action>

  <action name="train" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>train</arg>
    </java>
    <ok to="publish"/>
    <error to="notify"/>
  </action>

  <!-- With workflow=tagger-apply. -->
  <action name="apply" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>apply</arg>
    </java>
    <ok to="trends"/>
    <error to="notify"/>
  </action>

  <action name="trends" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>trends</arg>
    </java>
    <ok to="publish"/>
    <error to="notify"/>
  </action>

  <!-- With workflow=extract. -->
  <action name="extract" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>extract</arg>
    </java>
    <ok to="publish"/>
    <error to="notify"/>
  </action>

  <action name="publish" retry-max="${retries}" retry-interval="${retryMinutes}">
    <java>
      <main-class>org.relmine.workflows.oozie.NodeMain</main-class>
      <arg>publish</arg>
    </java>
    <ok to="end"/>
    <error to="notify"/>
  </action>
  <!-- End of the derived nodes. -->

  <decision name="notify">
    <switch>
      <case to="send-email">${notifyEmail ne 'none'}</case>
      <default to="fail"/>
    </switch>
  </decision>

  <!-- Oozie pastes the message into this XML, so markup characters in it are replaced first. -->
  <action name="send-email">
    <email xmlns="uri:oozie:email-action:0.2">
      <to>${notifyEmail}</to>
      <subject>relmine failed in ${wf:lastErrorNode()}</subject>
      <body>${replaceAll(firstNotNull(wf:errorMessage(wf:lastErrorNode()), ''), '[\\x26\\x3c\\x3e]', '_')}

To carry on from there: relmine rerun ${wf:id()}</body>
    </email>
    <ok to="fail"/>
    <error to="fail"/>
  </action>

  <kill name="fail">
    <message>relmine failed in ${wf:lastErrorNode()}: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>

  <end name="end"/>
</workflow-app>
