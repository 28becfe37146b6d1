<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.relmine</groupId>
    <artifactId>relmine-sandbox</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>relmine-sandbox-agent</artifactId>
  <description>The Java agent in every sandbox JVM: keeps it on loopback and records its process id</description>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId><artifactId>asm</artifactId><version>9.9</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>shade</goal></goals>
            <configuration>
              <outputFile>${project.build.directory}/agent.jar</outputFile>
              <artifactSet><includes><include>org.ow2.asm:asm</include></includes></artifactSet>
              <!-- The agent joins the classpath of jobs, which may bring another ASM. -->
              <relocations>
                <relocation><pattern>org.objectweb.asm</pattern><shadedPattern>org.relmine.sandbox.agent.asm</shadedPattern></relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Premain-Class>org.relmine.sandbox.agent.Agent</Premain-Class>
                    <Can-Retransform-Classes>true</Can-Retransform-Classes>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
