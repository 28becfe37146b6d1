package org.relmine.sandbox.control;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import oshi.SystemInfo;
import oshi.software.os.InternetProtocolStats.IPConnection;
import oshi.software.os.InternetProtocolStats.TcpState;

/** A listening TCP socket or a UDP socket, as the operating system reports it. */
record Listener(long pid, String protocol, InetAddress address, int port) {
  static List<Listener> all() throws UnknownHostException {
    List<Listener> listeners = new ArrayList<>();
    for (IPConnection socket :
        new SystemInfo().getOperatingSystem().getInternetProtocolStats().getConnections()) {
      if (socket.getState() == TcpState.LISTEN || socket.getType().startsWith("udp")) {
        byte[] address = socket.getLocalAddress();
        listeners.add(
            new Listener(
                socket.getowningProcessId(),
                socket.getType(),
                InetAddress.getByAddress(address.length == 0 ? new byte[4] : address),
                socket.getLocalPort()));
      }
    }
    return listeners;
  }

  String describe() {
    return protocol
        + " "
        + address.getHostAddress()
        + ":"
        + port
        + (address.isLoopbackAddress() ? " loopback" : " EXPOSED");
  }
}
