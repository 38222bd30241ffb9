export default { tmpdir: () => '/tmp', hostname: () => 'localhost' };
