package org.relmine.sandbox.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DFSConfigKeys;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.server.datanode.DataNode;
import org.apache.hadoop.hdfs.server.namenode.NameNode;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.service.Service;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.nodemanager.NodeManager;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;

/** The stock daemons of HDFS, YARN and job history, in one JVM. */
public final class HadoopDaemons {
  private static final long POLL_MILLIS = 50;

  /** Oozie takes the newest folder whose name has this form. */
  private static final String SHARELIB = "share/lib/lib_20210226000000/oozie";

  private HadoopDaemons() {}

  /** Takes Oozie's sharelib jar, and the files to create when HDFS and then YARN are ready. */
  public static void main(String[] args) throws IOException, InterruptedException {
    // Without this, the threads of the daemons that did start would keep the JVM alive.
    Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> die(failure));
    DefaultMetricsSystem.setMiniClusterMode(true);
    startHdfs();
    populateHdfs(new Path(Paths.get(args[0]).toUri()));
    Files.createFile(Paths.get(args[1]));
    startYarn();
    Files.createFile(Paths.get(args[2]));
  }

  private static void startHdfs() throws IOException, InterruptedException {
    Configuration conf = new HdfsConfiguration();
    if (!Files.exists(
        Paths.get(conf.get(DFSConfigKeys.DFS_NAMENODE_NAME_DIR_KEY), "current", "VERSION"))) {
      NameNode.format(new HdfsConfiguration());
    }
    NameNode nameNode = NameNode.createNameNode(new String[0], conf);
    DataNode dataNode = DataNode.createDataNode(new String[0], new HdfsConfiguration());
    while (!dataNode.isDatanodeFullyStarted()
        || nameNode.isInSafeMode()
        || nameNode.getNamesystem().getCapacityRemaining() == 0) {
      Thread.sleep(POLL_MILLIS);
    }
  }

  private static void populateHdfs(Path sharelibJar) throws IOException {
    FileSystem hdfs = FileSystem.get(new HdfsConfiguration());
    FileSystem.mkdirs(hdfs, new Path("/tmp"), new FsPermission("1777"));
    hdfs.mkdirs(hdfs.getHomeDirectory());
    hdfs.copyFromLocalFile(sharelibJar, new Path("/user/oozie/" + SHARELIB, sharelibJar.getName()));
  }

  private static void startYarn() throws InterruptedException {
    ResourceManager resourceManager = new ResourceManager();
    start(resourceManager, new YarnConfiguration());
    start(new NodeManager(), new YarnConfiguration());
    start(new JobHistoryServer(), new JobConf());
    while (resourceManager.getResourceScheduler().getNumClusterNodes() == 0) {
      Thread.sleep(POLL_MILLIS);
    }
  }

  private static void start(Service service, Configuration conf) {
    service.init(conf);
    service.start();
  }

  private static void die(Throwable failure) {
    failure.printStackTrace(System.err);
    Runtime.getRuntime().halt(1);
  }
}
