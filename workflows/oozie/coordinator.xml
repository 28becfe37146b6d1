<?xml version="1.0" encoding="UTF-8"?>
<!--
  Runs workflow.xml once for each day, as soon as that day's folder has its done flag. A start in
  the past backfills. coordinator.properties explains the parameters, and all its properties reach
  the workflow.

  There are no output events on purpose: Oozie deletes those when an action is rerun.
-->
<coordinator-app xmlns="uri:oozie:coordinator:0.5" xmlns:sla="uri:oozie:sla:0.2" name="relmine-nightly"
    frequency="${coord:days(1)}" start="${start}" end="${end}" timezone="UTC">
  <parameters>
    <property><name>application</name></property>
    <property><name>input</name></property>
    <property><name>start</name></property>
    <property><name>end</name></property>
    <property><name>doneFlag</name><value>_SUCCESS</value></property>
    <property><name>notifyEmail</name><value>none</value></property>
    <property><name>slaHours</name><value>32</value></property>
  </parameters>

  <controls>
    <!-- Wait for a late day as long as the server allows: 60 days by default. -->
    <timeout>-1</timeout>
    <!-- Nights share the output folder, and each takes its relation ids from the one before. -->
    <concurrency>1</concurrency>
    <execution>FIFO</execution>
    <!-- This many days can be late before later ones stop being scheduled. -->
    <throttle>60</throttle>
  </controls>

  <datasets>
    <dataset name="days" frequency="${coord:days(1)}" initial-instance="${start}" timezone="UTC">
      <uri-template>${input}</uri-template>
      <done-flag>${doneFlag}</done-flag>
    </dataset>
  </datasets>

  <input-events>
    <data-in name="day" dataset="days">
      <instance>${coord:current(0)}</instance>
    </data-in>
  </input-events>

  <action>
    <workflow>
      <app-path>${application}</app-path>
      <configuration>
        <property><name>night</name><value>${coord:formatTime(coord:nominalTime(), 'yyyy-MM-dd')}</value></property>
      </configuration>
    </workflow>
    <!-- The nominal time is the start of the day whose text is read. -->
    <sla:info>
      <sla:nominal-time>${coord:nominalTime()}</sla:nominal-time>
      <sla:should-end>${slaHours * 60}</sla:should-end>
      <sla:alert-events>end_miss</sla:alert-events>
      <sla:alert-contact>${notifyEmail}</sla:alert-contact>
    </sla:info>
  </action>
</coordinator-app>
